:- module(anima_setup,
          [ first_position/3,           % +N, +Players, -Position
            text_position/3,            % +N, +Text, -Position
            star_text/2,                % +Position, -Text
            armies_text/3,              % +Mover, +Armies, -Text
            army_text/2,                % +Pieces, -Text
            letter/2                    % ?Element, ?Letter
          ]).
:- use_module('../../core/rule_unchanged').
:- use_module('../../core/words').
:- use_module(board).
:- use_module(geometry, [house/3]).
:- use_module(position).
:- use_module(rules, [winner/2]).

/** <module> Setting up a position, from the players or from text

The text is the player to move, then each player's pieces, with a star after a
resting fire: `red:red=F201*,E218,A237:green=F202,A219`. On input, letter case,
order, and spaces around the parts make no difference.
*/

%!  first_position(+N, +Players, -Position) is det.
%   The line-up for Players, given in any order. The first one clockwise starts.
%
%   @error clauseboard(invalid_position, Reason)
first_position(N, Players, star(N, First, Armies)) :-
    must_be_players(Players),
    findall(Player-Pieces,
            ( house(Player, _, _),
              memberchk(Player, Players),
              findall(piece(Cell, Element, ready), line_up(N, Player, Cell, Element), Pieces)
            ),
            Armies),
    Armies = [First-_|_].

%!  star_text(+Position, -Text:string) is det.
star_text(star(_, Mover, Armies), Text) :-
    armies_text(Mover, Armies, Text).

%!  armies_text(+Mover, +Armies:pairs, -Text:string) is det.
%   The same from the parts, whether the position is possible or not.
armies_text(Mover, Armies, Text) :-
    maplist(named_army_text, Armies, Texts),
    atomic_list_concat([Mover|Texts], :, Atom),
    atom_string(Atom, Text).

named_army_text(Player-Pieces, Text) :-
    army_text(Pieces, List),
    atomic_list_concat([Player, =, List], Text).

%!  army_text(+Pieces, -Text:atom) is det.
army_text(Pieces, Text) :-
    maplist(piece_text, Pieces, Texts),
    atomic_list_concat(Texts, ',', Text).

piece_text(piece(Cell, Element, State), Text) :-
    letter(Element, Letter),
    (   State == ready
    ->  atom_concat(Letter, Cell, Text)
    ;   atomic_list_concat([Letter, Cell, *], Text)
    ).

%!  letter(?Element, ?Letter) is nondet.
letter(fire,  'F').
letter(earth, 'E').
letter(air,   'A').

%!  text_position(+N, +Text, -Position) is det.
%   @error clauseboard(invalid_position, Reason)
text_position(N, Text, Position) :-
    (   string_length(Text, Length),
        Length =< 2000,
        string_lower(Text, Lower),
        split_string(Lower, "", " \t\r\n\xA0\\xFEFF\\"'.", [Bare]),
        parts(Bare, ":", [MoverText|ArmyTexts]),
        ArmyTexts \== [],
        maplist(text_army, ArmyTexts, Written)
    ->  atom_string(Mover, MoverText)
    ;   refuse(invalid_position, unreadable_star)
    ),
    exclude(subsumes_term(_-[]), Written, Present),
    pairs_keys(Present, Players),
    must_be_players(Players),
    findall(Player-Pieces,
            ( house(Player, _, _), memberchk(Player-Pieces, Present) ),
            Armies),
    Position = star(N, Mover, Armies),
    forall(impossible(Position, Reason), refuse(invalid_position, Reason)).

parts(Text, Separator, Parts) :-
    split_string(Text, Separator, " \t\r\n\xA0\", Parts).

text_army(Text, Player-Pieces) :-
    parts(Text, "=", [Name, List]),
    atom_string(Player, Name),
    parts(List, ",", Parts),
    exclude(==(""), Parts, PieceTexts),
    maplist(text_piece, PieceTexts, Unsorted),
    msort(Unsorted, Pieces).

text_piece(Text, piece(Cell, Element, State)) :-
    (   string_chars(Text, [Small|Chars]),
        memberchk(Small-Element, [f-fire, e-earth, a-air]),
        numeral(Chars, Digits, State),
        Digits \== []
    ->  number_chars(Cell, Digits)
    ;   string_length(Text, Length),
        Shown is min(Length, 20),
        sub_string(Text, 0, Shown, _, Excerpt),
        refuse(invalid_position, unreadable_piece(Excerpt))
    ).

numeral([], [], ready).
numeral([*], [], resting).
numeral([Char|Chars], [Char|Digits], State) :-
    char_code(Char, Code),
    between(0'0, 0'9, Code),
    numeral(Chars, Digits, State).

must_be_players(Players) :-
    forall(bad_players(Players, Reason), refuse(invalid_position, Reason)).

% Two or three play, each on an axis of their own. Four would share one.
bad_players(Players, Reason) :-
    member(Player, Players),
    no_house(Player, Reason).
bad_players(Players, named_twice(Player)) :-
    select(Player, Players, Others),
    memberchk(Player, Others).
bad_players(Players, one_axis(Player, Opposite)) :-
    goal(Player, Opposite),
    memberchk(Player, Players),
    memberchk(Opposite, Players).
bad_players([], no_players).
bad_players([Player], alone(Player)).

no_house(Name, no_house(Name, Houses)) :-
    \+ house(Name, _, _),
    findall(House, house(House, _, _), Houses).

impossible(star(_, Mover, _), Reason) :-
    no_house(Mover, Reason).
impossible(Position, mover_absent(Mover)) :-
    mover(Position, Mover),
    \+ army(Position, Mover, _).
impossible(star(N, _, Armies), Reason) :-
    member(Player-Pieces, Armies),
    member(piece(Cell, _, _), Pieces),
    \+ open_to(N, Cell, Player),
    misplaced(N, Cell, Player, Reason),
    ( Reason = no_cell(_, _) ; unchanged([rules, start/2, start/3]) ).
impossible(Position, shared_cell(Cell)) :-
    findall(Any, stands(Position, Any, _, _, _), Cells),
    msort(Cells, Sorted),
    nextto(Cell, Cell, Sorted).
impossible(star(N, _, Armies), army_too_large(Player, Count, Most)) :-
    unchanged([rules, start/2, start/3]),
    house_size(N, Most),
    member(Player-Pieces, Armies),
    length(Pieces, Count),
    Count > Most.
impossible(Position, only_fire_rests(Cell)) :-
    unchanged([rules]),
    stands(Position, Cell, _, Element, resting),
    Element \== fire.
impossible(Position, two_winners(First, Second)) :-
    unchanged([rules]),
    findall(Player, winner(Position, Player), [First, Second|_]).

misplaced(N, Cell, Player, Reason) :-
    (   zone(N, Cell, house(House))
    ->  Reason = in_other_house(Player, Cell, House)
    ;   zone(N, Cell, _)
    ->  Reason = on_core(Player, Cell)
    ;   tip(N, red, Last),
        Reason = no_cell(Cell, Last)
    ).

words:wording(unreadable_star,
              "cannot read the position: write the player to move, then each player's pieces, like red:red=F112,E116:green=A13",
              []).
words:wording(unreadable_piece(Text),
              "cannot read the piece \"{piece}\": write F, E or A and a cell, with * after a resting fire",
              [piece=Text]).
words:wording(no_house(Name, Houses),
              "there is no house \"{house}\"; the houses are {houses}",
              [house=[Name], houses=Houses]).
words:wording(named_twice(Player), "{player} is named twice", [player=Player]).
words:wording(one_axis(Player, Opposite),
              "{player} and {other} are on one axis, but each player must face an empty house",
              [player=Player, other=Opposite]).
words:wording(no_players, "a game needs two or three players, and there are none", []).
words:wording(alone(Player),
              "a game needs two or three players, and {player} is alone", [player=Player]).
words:wording(mover_absent(Player), "{player} is to move, but has no pieces", [player=Player]).
words:wording(no_cell(Cell, Last),
              "there is no cell {cell}: they run from 1 to {last}", [cell=Cell, last=Last]).
words:wording(on_core(Player, Cell),
              "{player} has a piece on {cell}, which is on the black core",
              [player=Player, cell=Cell]).
words:wording(in_other_house(Player, Cell, House),
              "{player} has a piece on {cell}, which is in the house of {house}",
              [player=Player, cell=Cell, house=House]).
words:wording(shared_cell(Cell), "cell {cell} has two pieces", [cell=Cell]).
words:wording(army_too_large(Player, Count, Most),
              "{player} has {count} pieces, but a house holds {most}",
              [player=Player, count=Count, most=Most]).
words:wording(only_fire_rests(Cell),
              "the piece on {cell} is resting, but only fire rests", [cell=Cell]).
words:wording(two_winners(First, Second),
              "{player} and {other} are both in their goals, but the first to arrive ends the game",
              [player=First, other=Second]).
