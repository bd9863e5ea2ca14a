:- module(validate_game,
          [ try_out/2                   % +Game, +Source
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../core/board').
:- use_module('../core/game').
:- use_module(guard).
:- use_module(protocol_defaults, [as_written/4, defines/2]).
:- use_module('../core/words', []).

/** <module> Does a game file keep the protocol's promises?

Two short games are played, so that a mistake is named when the file is loaded,
and does not turn up later as a search without a move.
*/

%!  try_out(+Game, +Source) is det.
%   Source is the module with the file's clauses.
%
%   @error clauseboard(bad_request, Reason) for the first broken promise.
try_out(Game, Source) :-
    start(Game, Start),
    must_be_sound(goal_flaw(Game, Source), Source, Start),
    findall(Position,
            ( member(Stride, [0, 7]), walk(Game, Source, Start, Stride, 30, Position) ),
            Positions),
    try_board(Game, Source, Positions).

% Each Position on the way, once it has been found sound.
walk(Game, Source, Here, Stride, Plies, Position) :-
    game_name(Game, Name),
    (   ground(Here),
        \+ outcome(Game, Here, _)
    ->  within(10_000_000, Source, forall(Source:move(Name, Here, _, _), true))
    ;   true
    ),
    must_be_sound(flaw(Game, Here), Source, Here),
    (   Position = Here
    ;   Plies > 0,
        findall(Any, move(Game, Here, _, Any), Nexts),
        length(Nexts, Count),
        Count > 0,
        Index is Stride * Plies mod Count,
        nth0(Index, Nexts, Next),
        Left is Plies - 1,
        walk(Game, Source, Next, Stride, Left, Position)
    ).

:- meta_predicate must_be_sound(2, +, +).

must_be_sound(Test, Source, Position) :-
    (   call(Test, Flaw, Goal)
    ->  format(string(Text), "~W", [Position, [quoted(true), max_depth(30)]]),
        refuse_at(Source, Goal, game_flaw(Flaw, Text))
    ;   true
    ).

% A short game seldom meets a puzzle's goal, and a search would pass it by.
goal_flaw(Game, Source, outcome, outcome(_, _, _)) :-
    is_puzzle(Game),
    clause(Source:outcome(_, _, Outcome), _),
    \+ memberchk(Outcome, [win(_, _), draw(_), scored(_)]).

% flaw(+Game, +Position, -Flaw, -Goal): the clauses of Goal are to blame.
flaw(_, Position, unbound, start(_, _)) :-
    \+ ground(Position).
flaw(Game, Position, unbound, move(_, _, _, _)) :-
    move(Game, Position, Move, Next),
    \+ ground(Move-Next).
flaw(Game, Position, players, players(_, _, _)) :-
    players(Game, Position, Players),
    to_move(Game, Position, Player),
    \+ ( is_of_type(list(atom), Players), memberchk(Player, Players) ).
flaw(Game, Position, outcome, outcome(_, _, _)) :-
    outcome(Game, Position, Outcome),
    players(Game, Position, Players),
    \+ ( ground(Outcome),
         (   Outcome = win(Winner, _)
         ->  memberchk(Winner, Players)
         ;   memberchk(Outcome, [draw(_), scored(_)])
         )
       ).
flaw(Game, Position, stuck, move(_, _, _, _)) :-
    \+ outcome(Game, Position, _),
    \+ move(Game, Position, _, _).
flaw(Game, Position, notation, notation(_, _, _)) :-
    findall(Text-Next, ( move(Game, Position, Move, Next), notation(Game, Move, Text) ), Pairs),
    sort(Pairs, Sorted),
    nextto(Same-_, Same-_, Sorted).
flaw(Game, Position, unprintable, notation(_, _, _)) :-
    optional(Game, source(Game, Source)),
    game_name(Game, Name),
    move(Game, Position, Move, _),
    as_written(Source, Name, Move, Text),
    (   notation(Game, Move, "")
    ;   string_codes(Text, Codes),
        member(Code, Codes),
        Code < 0'\s
    ).
flaw(Game, Position, text, read_position(_, _, _)) :-
    position_text(Game, Position, Text),
    \+ catch(( read_position(Game, Text, Read), Read == Position ),
             error(clauseboard(invalid_position, _), _),
             fail).
flaw(Game, Position, score, evaluate(_, _, _, _)) :-
    to_move(Game, Position, Player),
    evaluate(Game, Position, Player, Score),
    \+ ( number(Score), abs(Score) =< 30000 ).
flaw(Game, Position, amount, Goal) :-
    is_puzzle(Game),
    (   Hook = estimate(Game, Position, Amount)
    ;   move(Game, Position, Move, _),
        Hook = cost(Game, Position, Move, Amount)
    ),
    once(optional(Game, Hook)),
    \+ ( number(Amount), Amount >= 0, Amount < inf ),
    functor(Hook, Name, Arity),
    functor(Goal, Name, Arity).

% Without the prefix, cell/5, piece/3 and hops/4 may be mere helpers. If they
% make no board, the game goes without one.
try_board(Game, Source, Positions) :-
    Positions = [Start|_],
    Sound = (   must_be_sound(layout_flaw(Game), Source, Start),
                forall(member(Position, Positions),
                       must_be_sound(board_flaw(Game, Position), Source, Position))
            ),
    (   member(Hook, ['game:cell'(_, _, _, _, _), 'game:piece'(_, _, _), 'game:look'(_, _)]),
        defines(Source, Hook)
    ->  call(Sound)
    ;   optional(Game, files(Game, _, _))   % a variant of a built-in game
    ->  true
    ;   has_board(Game),
        catch(Sound, error(clauseboard(_, _), _), fail)
    ->  true
    ;   optional(Game, face(Game, Face)),
        forall(member(Bare, [cell/5, piece/3, hops/4]), abolish(Face:Bare))
    ).

layout_flaw(Game, cells, 'game:cell'(_, _, _, _, _)) :-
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
layout_flaw(Game, look, 'game:look'(_, _)) :-
    optional(Game, source(Game, Source)),
    defines(Source, 'game:look'(_, _)),
    optional(Game, look(Game, Look)),
    \+ ( atom(Look), memberchk(Look, [squares, hexagons, columns, map]) ).
layout_flaw(Game, links, 'game:link'(_, _, _, _)) :-
    limit(10_000, optional(Game, link(Game, Cell1, Cell2, _))),
    \+ ( is_cell(Game, Cell1), is_cell(Game, Cell2) ).

board_flaw(Game, Position, pieces, 'game:piece'(_, _, _)) :-
    findall(Piece, limit(2501, optional(Game, piece(Game, Position, Piece))), Pieces),
    \+ ( provides(Game, piece(_, _, _)),
         maplist(sound_piece(Game), Pieces),
         sort(1, @<, Pieces, Apart),
         same_length(Pieces, Apart)
       ).
board_flaw(Game, Position, clicks, 'game:clicks'(_, _, _, _)) :-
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

words:wording(game_flaw(unbound, Position),
              "a position or a move has a variable in it, at {position}", [position=Position]).
words:wording(game_flaw(players, Position),
              "players/3 must give a list of atoms with the player to move, at {position}",
              [position=Position]).
words:wording(game_flaw(outcome, Position),
              "outcome/3 must give win(Player, Reason) or draw(Reason), at {position}",
              [position=Position]).
words:wording(game_flaw(stuck, Position),
              "there is no move and no outcome at {position}", [position=Position]).
words:wording(game_flaw(notation, Position),
              "two different moves are written alike at {position}", [position=Position]).
words:wording(game_flaw(unprintable, Position),
              "a move's text is empty, or has a line end or a tab in it, at {position}",
              [position=Position]).
words:wording(game_flaw(text, Position),
              "read_position/3 does not read what position_text/3 writes for {position}",
              [position=Position]).
words:wording(game_flaw(score, Position),
              "evaluate/4 must give a number from -30000 to 30000, at {position}",
              [position=Position]).
words:wording(game_flaw(amount, Position),
              "a cost or an estimate must be a number that is 0 or more, at {position}",
              [position=Position]).
words:wording(game_flaw(cells, _),
              "game:cell/5 must give from 1 to 2500 cells, each once, and each at an X and Y of its own",
              []).
words:wording(game_flaw(look, _), "game:look/2 must give squares, hexagons, columns or map", []).
words:wording(game_flaw(links, _), "game:link/4 must join two cells of game:cell/5", []).
words:wording(game_flaw(pieces, Position),
              "game:piece/3 must give piece(Cell, Owner, Kind, []), at most one for each cell of game:cell/5, at {position}",
              [position=Position]).
words:wording(game_flaw(clicks, Position),
              "game:clicks/4 must give a list of cells, at {position}", [position=Position]).
