:- module(validate_game,
          [ validate_game/1             % +Game
          ]).
:- use_module('../../core/board').
:- use_module('../../core/dice').
:- use_module('../../core/game').
:- use_module('../../core/words', []).
:- use_module('../modules').
:- use_module(checked_protocol).
:- use_module(versions).

/** <module> Finding a game file's mistakes when it is loaded

Two short games are played, so that checked_protocol.pl can name a mistake early.
On the way, this file looks for those that would be too slow to look for in a search.
*/

%!  validate_game(+Game) is det.
%   @error clauseboard(bad_request, Reason) for the first broken promise.
validate_game(Game) :-
    game_version(Game, About),
    _{root:Root, protocol:Base} :< About,
    start(Game, Start),
    must_be_sound(start_flaw(Game, Root), Root, Start),
    (   ( Base == none ; defines(Root, 'game:cell'/5) ; defines(Root, 'game:piece'/3) ),
        provides(Game, cell(_, _, _, _, _))
    ->  must_be_sound(layout_flaw(Game, Root), Root, Start),
        Tests = [position_flaw(Game, Root), board_flaw(Game)]
    ;   Tests = [position_flaw(Game, Root)]
    ),
    forall(( member(Stride, [0, 7]), walk(Game, Start, Stride, 30, Position), member(Test, Tests) ),
           must_be_sound(Test, Root, Position)).

walk(_, Position, _, _, Position).
walk(Game, Here, Stride, Plies, Position) :-
    Plies > 0,
    findall(Any, move(Game, Here, _, Any), Nexts),
    length(Nexts, Count),
    Count > 0,
    Index is Stride * Plies mod Count,
    nth0(Index, Nexts, Next),
    Left is Plies - 1,
    walk(Game, Next, Stride, Left, Position).

:- meta_predicate must_be_sound(3, +, +).

% Each Test gives a flaw of the Position, and the predicate that is to blame.
must_be_sound(Test, Root, Position) :-
    (   call(Test, Position, Flaw, Indicator)
    ->  flaw(Root, Indicator, Flaw, Position)
    ;   true
    ).

start_flaw(_, _, Position, unbound, start/2) :-
    \+ ground(Position).
% A short game seldom meets a puzzle's goal, and a search would pass it by.
start_flaw(Game, Root, _, outcome, outcome/3) :-
    is_puzzle(Game),
    own(Root, outcome(_, _, _)),
    clause(Root:outcome(_, _, Outcome), _),
    \+ memberchk(Outcome, [win(_, _), draw(_), scored(_)]).

position_flaw(Game, _, Position, score, evaluate/4) :-
    to_move(Game, Position, _),         % This names a mover who is no player.
    players(Game, Position, Players),
    member(Player, Players),
    evaluate(Game, Position, Player, Score),
    \+ abs(Score) =< 30000.
position_flaw(Game, _, Position, random, move/4) :-
    \+ outcome(Game, Position, _),
    findall(Move-Next, move(Game, Position, Move, Next), Children),
    \+ findall(Move-Next, move(Game, Position, Move, Next), Children).
position_flaw(Game, _, Position, notation, notation/3) :-
    findall(Text-Next, ( move(Game, Position, Move, Next), notation(Game, Move, Text) ), Pairs),
    sort(Pairs, Sorted),
    nextto(Same-_, Same-_, Sorted).
position_flaw(Game, Root, Position, unprintable, notation/3) :-
    game_name(Game, Name),
    move(Game, Position, Move, _),
    written_move(Root, Name, Move, Text),
    (   notation(Game, Move, "")
    ;   string_codes(Text, Codes),
        member(Code, Codes),
        Code < 0'\s
    ).
position_flaw(Game, _, Position, text, read_position/3) :-
    position_text(Game, Position, Text),
    \+ catch(( read_position(Game, Text, Read), Read == Position ),
             error(clauseboard(invalid_position, _), _),
             fail).
position_flaw(Game, _, Position, amount, Name/Arity) :-
    is_puzzle(Game),
    (   Hook = estimate(Game, Position, Amount)
    ;   move(Game, Position, Move, _),
        Hook = cost(Game, Position, Move, Amount)
    ),
    once(optional(Game, Hook)),
    \+ ( number(Amount), Amount >= 0, Amount < inf ),
    functor(Hook, Name, Arity).
position_flaw(Game, _, Position, weight, 'game:weight'/4) :-
    is_roll(Game, Position),
    \+ catch(odds(Game, Position, _), error(clauseboard(_, bad_weight(_)), _), fail).

layout_flaw(Game, _, _, cells, 'game:cell'/5) :-
    findall(Cell-(X-Y), limit(2501, optional(Game, cell(Game, Cell, X, Y, _))), Cells),
    \+ ( ground(Cells),
         sort(1, @<, Cells, Names),
         sort(2, @<, Cells, Places),
         same_length(Cells, Names),
         same_length(Cells, Places),
         length(Cells, Count),
         between(1, 2500, Count),
         forall(member(_-(X-Y), Cells), ( number(X), number(Y) ))
       ).
layout_flaw(Game, Root, _, look, 'game:look'/2) :-
    defines(Root, 'game:look'/2),
    optional(Game, look(Game, Look)),
    \+ ( atom(Look), memberchk(Look, [squares, hexagons, columns, map]) ).
layout_flaw(Game, _, _, links, 'game:link'/4) :-
    limit(10_000, optional(Game, link(Game, Cell1, Cell2, _))),
    \+ ( is_cell(Game, Cell1), is_cell(Game, Cell2) ).

board_flaw(Game, Position, pieces, 'game:piece'/3) :-
    findall(Piece, limit(2501, optional(Game, piece(Game, Position, Piece))), Pieces),
    \+ ( provides(Game, piece(_, _, _)),
         maplist(sound_piece(Game), Pieces),
         sort(1, @<, Pieces, Apart),
         same_length(Pieces, Apart)
       ).
board_flaw(Game, Position, clicks, 'game:clicks'/4) :-
    ( provides(Game, clicks(_, _, _, _)) ; provides(Game, hops(_, _, _, _)) ),
    move(Game, Position, Move, _),
    \+ ( move_hops(Game, Position, Move, Hops),
         hops_cells(Hops, Cells),
         maplist(is_cell(Game), Cells)
       ).

sound_piece(Game, piece(Cell, Owner, Kind, Flags)) :-
    is_cell(Game, Cell),
    atom(Owner),
    atomic(Kind),
    is_of_type(list(atom), Flags).

words:wording(flaw(notation, Position),
              "two different moves are written alike at {position}", [position=Position]).
words:wording(flaw(unprintable, Position),
              "a move's text is empty, or has a line end or a tab in it, at {position}",
              [position=Position]).
words:wording(flaw(text, Position),
              "read_position/3 does not read what position_text/3 writes for {position}",
              [position=Position]).
words:wording(flaw(amount, Position),
              "a cost or an estimate must be a number that is 0 or more, at {position}",
              [position=Position]).
words:wording(flaw(weight, Position),
              "game:weight/4 must give a number above 0, at {position}", [position=Position]).
words:wording(flaw(cells, _),
              "game:cell/5 must give from 1 to 2500 cells, each once, and each at an X and Y of its own",
              []).
words:wording(flaw(look, _), "game:look/2 must give squares, hexagons, columns or map", []).
words:wording(flaw(links, _), "game:link/4 must join two cells of game:cell/5", []).
words:wording(flaw(pieces, Position),
              "game:piece/3 must give piece(Cell, Owner, Kind, []), at most one for each cell of game:cell/5, at {position}",
              [position=Position]).
words:wording(flaw(clicks, Position),
              "game:clicks/4 must give a list of cells, at {position}", [position=Position]).
