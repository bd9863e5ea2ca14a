:- module(replay,
          [ replay/5                    % +Game, +Position, +Texts, -Steps, -End
          ]).
:- use_module(game).
:- use_module(referee).

/** <module> Playing through a recorded line

A record may say less than a player has to. `22x8` can fit two routes, and
then only the moves that follow tell which was taken. Or it may say more, and
write each jump of one capture as a move of its own.

The draws by repetition and by the clock are not looked for: people play on.
*/

%!  replay(+Game, +Position, +Texts:list(string), -Steps, -End) is det.
%   Steps has a step(Move, Next, Count, Choice) for each move that Texts
%   play from Position. Count is how many texts wrote the move. Choice is
%   `plain`, or `settled` for a route that later moves chose, or alike(Routes)
%   where several are left that all lead to Next.
%
%   End is `done`, or stuck(Kind, Reason) for the text after the last step.
replay(_, _, [], [], End) :-
    !,
    End = done.
replay(Game, Position, Texts, Steps, End) :-
    reading(Game, Position, Texts, Reading, Count, Rest),
    go_on(Reading, Game, Position, Count, Rest, Steps, End).

go_on(move(Move, Next), Game, _, Count, Rest, [step(Move, Next, Count, plain)|Steps], End) :-
    replay(Game, Next, Rest, Steps, End).
go_on(refused(Kind, Reason), _, _, _, _, [], stuck(Kind, Reason)).
go_on(routes(Routes), Game, Position, Count, Rest, Steps, End) :-
    findall(Next-(Route-Move),
            ( member(Route, Routes), read_move(Game, Position, Route, Move, Next) ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(future(Game, Count, Rest), Groups, Futures),
    exclude(refuted, Futures, Possible),
    chosen(Possible, Futures, Steps, End).

% How the record goes on after the routes that lead to Next.
future(Game, Count, Rest, Next-Alike, future(Routes, [Step|Steps], End)) :-
    pairs_keys_values(Alike, Routes, [Move|Others]),
    (   Others == []
    ->  Step = step(Move, Next, Count, settled)
    ;   Step = step(Move, Next, Count, alike(Routes))
    ),
    replay(Game, Next, Rest, Steps, End).

refuted(future(_, _, stuck(Kind, _))) :-
    Kind \== ambiguous_move.

% With no route left, the one that got furthest shows the real mistake.
chosen(Possible, Futures, Steps, End) :-
    (   Possible = [Only]
    ->  Only = future(_, Steps, End)
    ;   Possible == []
    ->  map_list_to_pairs(future_length, Futures, Pairs),
        max_member(_-future(_, Steps, End), Pairs)
    ;   findall(Route, ( member(future(Routes, _, _), Possible), member(Route, Routes) ), Left),
        msort(Left, Listed),
        Steps = [],
        End = stuck(ambiguous_move, several_routes(Listed))
    ).

future_length(future(_, Steps, _), Length) :-
    length(Steps, Length).

% The first Count of the texts are one move, or they cannot be played.
reading(Game, Position, [Text|Texts], Reading, Count, Rest) :-
    text_reading(Game, Position, Text, Alone),
    (   Alone = refused(illegal_move, Reason),
        Texts = [More|Later],
        joined(Game, Position, Reason, Text, More, Longer)
    ->  reading(Game, Position, [Longer|Later], Reading, Count0, Rest),
        Count is Count0 + 1
    ;   Reading = Alone,
        Count = 1,
        Rest = Texts
    ).

% Where a game does not say, the words of one move may stand apart.
joined(Game, Position, Reason, Text, More, Longer) :-
    (   provides(Game, joined(_, _, _, _, _))
    ->  optional(Game, joined(Game, Reason, Text, More, Longer))
    ;   atomics_to_string([Text, " ", More], Longer),
        move(Game, Position, Move, _),
        notation(Game, Move, Whole),
        string_concat(Longer, _, Whole)
    ).

text_reading(Game, Position, Text, Reading) :-
    (   optional(Game, quick_move(Game, Position, Text, Move, Next))
    ->  Reading = move(Move, Next)
    ;   catch(( read_move(Game, Position, Text, Move, Next),
                Reading = move(Move, Next)
              ),
              error(clauseboard(Kind, Reason), _),
              refusal_reading(Kind, Reason, Reading))
    ).

refusal_reading(Kind, Reason, Reading) :-
    (   Reason = several_routes(Routes)
    ->  Reading = routes(Routes)
    ;   Reading = refused(Kind, Reason)
    ).
