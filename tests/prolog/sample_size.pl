:- module(sample_size,
          [ sized/3,                    % +Quick, +Slow, -Chosen
            slow/0
          ]).

/** <module> Small samples for the quick suite, and large ones for `pytest --slow`

By hand, the large ones run with CLAUSEBOARD_SLOW=1 in the environment.
*/

%!  slow is semidet.
slow :-
    getenv('CLAUSEBOARD_SLOW', '1').

%!  sized(+Quick, +Slow, -Chosen) is det.
sized(Quick, Slow, Chosen) :-
    (   slow
    ->  Chosen = Slow
    ;   Chosen = Quick
    ).
