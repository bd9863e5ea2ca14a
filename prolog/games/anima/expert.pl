:- module(anima_expert,
          [ expert/4,                   % +Game, +Position, +Options, -Found
            technique/1                 % ?Name
          ]).
:- set_prolog_flag(optimise, true).
:- use_module('../../core/game').
:- use_module('../../search/levels', [in_use/3]).
:- use_module('../../search/meter').
:- use_module('../../search/games/game_tree', [payoff/6, every_child/6]).
:- use_module(evaluation, [work/5, works/3, relay_saving/3, lead/3]).

/** <module> The expert of Anima Trio: a beam search for a plan

A race is won by a long plan, and a rival gains little by spoiling one. So where
alpha-beta would go wide, this search goes deep. It keeps a _beam_ of the best
lines, makes each a turn longer in every way, and keeps the best of those again.
In between, each rival makes the one move that looks best for that rival.

A line is line(Rank, Score, Position, Ply, Moves), with the latest move first.
A search is search(Game, Player, Plies, Meter, Options).
*/

%!  technique(?Name) is nondet.
technique(beam).            % follow many lines, and not only the best
technique(relay).           % count on a second Trio: see evaluation.pl
technique(haste).           % of two lines that end alike, prefer the one that gained sooner

uses(search(_, _, _, _, [uses(Names)|_]), Technique) :-
    memberchk(Technique, Names).

%!  expert(+Game, +Position, +Options, -Found) is semidet.
%   Fails if the game is over. It looks depth(Plies) ahead, or else ten rounds. The
%   beam has at most beam(Lines): by default as many as the time allows, or with no deadline 8.
%   The other Options are those of game_tree.pl, and without(Techniques). The score
%   is the game's own at the end of the line, as other searches would give it.
expert(Game, Position, Options, found(Move, Score, Depth, Nodes, [Move|Later])) :-
    to_move(Game, Position, Mover),
    option(view(Player), Options, Mover),
    players(Game, Position, Players),
    length(Players, Round),
    Usual is 10*Round + 1,
    option(depth(Plies), Options, Usual),
    new_meter([], Meter),
    in_use(technique, Options, Names),
    Search = search(Game, Player, Plies, Meter, [uses(Names)|Options]),
    longer(Search, line(0, 0, Position, 0, []), Lines),
    plan(Lines, Search, Round, line(_, Own, End, Depth, Moves)),
    ( outcome(Game, End, _) -> Score = Own ; evaluate(Game, End, Player, Score) ),
    reverse(Moves, [Move|Later]),
    nodes(Meter, Nodes).

% One round after another, each with an equal share of the time that is left.
plan(Lines, Search, Round, Best) :-
    Search = search(_, _, Plies, _, Options),
    sort(1, @>=, Lines, Ranked),
    Ranked = [First|_],
    First = line(_, _, _, Ply, _),
    (   ( is_finished(Search, First) ; must_stop(Options) ; is_settled(Ranked, Options) )
    ->  Best = First
    ;   (   option(deadline(End), Options)
        ->  get_time(Now),
            Until is Now + (End - Now) * Round / max(Round, Plies - Ply),
            Share = [deadline(Until)|Options],
            Usual = 500
        ;   Share = Options,
            Usual = 8
        ),
        ( uses(Search, beam) -> option(beam(Width), Options, Usual) ; Width = 1 ),
        extended(Ranked, Width, [], Search, Share, Longer),
        plan(Longer, Search, Round, Best)
    ).

is_finished(search(Game, _, Plies, _, _), line(_, _, Position, Ply, _)) :-
    ( Ply >= Plies -> true ; outcome(Game, Position, _) ).

% All the lines begin with the same move, and only the move is wanted.
is_settled([line(_, _, _, _, Moves)|Lines], Options) :-
    \+ option(analyse(true), Options),
    last(Moves, Move),
    forall(member(line(_, _, _, _, Others), Lines), last(Others, Move)).

% Of the lines that have reached the same position, only the best goes on.
extended([], _, _, _, _, []).
extended([Line|Lines], Width, Seen, Search, Share, Longer) :-
    Line = line(_, _, Position, _, _),
    (   memberchk(Position, Seen)
    ->  extended(Lines, Width, Seen, Search, Share, Longer)
    ;   longer(Search, Line, Some),
        append(Some, More, Longer),
        Left is Width - 1,
        (   ( Left =:= 0 ; must_stop(Share) )
        ->  More = []
        ;   extended(Lines, Left, [Position|Seen], Search, Share, More)
        )
    ).

% The rivals reply, and then there is one of the Lines for each move of the player's.
longer(Search, Line, Lines) :-
    Search = search(Game, Player, _, _, _),
    Line = line(Rank, Score, Position, _, _),
    to_move(Game, Position, Mover),
    (   is_finished(Search, Line)
    ->  Lines = [Line]
    ;   Mover == Player
    ->  choices(Search, Line, Mover, Choices),
        maplist(with_move(Search, Line), Choices, Lines)
    ;   choices(Search, Line, Mover, Choices),
        sort(1, @>=, Choices, [_-(Move-Next)|_]),
        Line = line(_, _, _, Ply0, Moves),
        Ply is Ply0 + 1,
        Answered = line(Rank, Score, Next, Ply, [Move|Moves]),
        (   is_finished(Search, Answered)
        ->  scored(Search, Player, Ply, none, Move-Next, Last),
            with_move(Search, Line, Last, Finished),
            Lines = [Finished]
        ;   longer(Search, Answered, Lines)
        )
    ).

% A line's Rank is its Score, and three tenths of each earlier score.
with_move(Search, line(Rank0, Score0, _, Ply0, Moves), Score-(Move-Next),
          line(Rank, Score, Next, Ply, [Move|Moves])) :-
    Ply is Ply0 + 1,
    ( uses(Search, haste) -> Rank is Score + Rank0 - 0.7*Score0 ; Rank = Score ).

% Score-(Move-Next) for each move that is worth a look, as Mover sees it.
choices(Search, line(_, _, Position, Ply0, _), Mover, Choices) :-
    Search = search(Game, Player, _, _, Options),
    (   Ply0 > 0,
        findall(Move-Next, optional(Game, promising(Game, Position, Move, Next)), Some),
        Some \== []
    ->  Children = Some
    ;   option(children(Pick), Options, game_tree:every_child(Options)),
        call(Pick, Game, Player, Ply0, Position, Children)
    ),
    Ply is Ply0 + 1,
    Position = star(N, _, Armies),
    selectchk(Mover-_, Armies, Rivals),
    works(N, Rivals, Works),
    maplist(scored(Search, Mover, Ply, Rivals-Works), Children, Choices).

% The evaluation has no detours, since a plan finds its own way round. Only a push
% changes the work of the rivals.
scored(Search, Mover, Ply, Before, Move-Next, Score-(Move-Next)) :-
    Search = search(Game, Player, _, Meter, _),
    tick(Meter),
    Next = star(N, _, Armies),
    (   outcome(Game, Next, Outcome)
    ->  payoff(Outcome, Game, Next, Mover, Ply, Score)
    ;   selectchk(Mover-Pieces, Armies, Rivals),
        ( Before = Rivals-Works -> true ; works(N, Rivals, Works) ),
        work(N, Mover, Pieces, Work, Tally),
        ( Mover == Player, uses(Search, relay) -> relay_saving(N, Tally, Saving) ; Saving = 0 ),
        Own is Work - Saving,
        lead(Own, Works, Score)
    ).
