:- module(course,
          [ lesson/4,                   % ?Number, ?Name, ?Game, ?Title
            starter/2,                  % +Name, -Text
            mark/3                      % +Name, +Path, -Marks
          ]).
:- encoding(utf8).
:- use_module('../core/source_text').
:- use_module('../core/words', []).
:- use_module('../sandbox/process').

/** <module> The course: its lessons, and the words of their checks

The starter files are in lessons/. The checks run beside the student's file in
the sandbox: see checks.pl.
*/

%!  lesson(?Number, ?Name, ?Game, ?Title) is nondet.
lesson(1, rules,      hunting,       "Ask the rules").
lesson(2, evaluation, hunting,       "Write an evaluation").
lesson(3, minimax,    hunting,       "Minimax").
lesson(4, alphabeta,  hunting,       "Alpha-beta").
lesson(5, ordering,   hunting,       "Move ordering").
lesson(6, trio,       'anima-quick', "Three players").

%!  starter(+Name, -Text:string) is det.
%   The file that a student is handed.
starter(Name, Text) :-
    module_property(course, file(Here)),
    absolute_file_name(lessons/Name, Path,
                       [relative_to(Here), extensions([pl]), access(read)]),
    source_text(Path, Text).

%!  mark(+Name, +Path, -Marks) is det.
%   Marks is marks(Rights, Wrong, Search, Output). Rights are the reasons for praise,
%   Wrong is `none` or wrong(Position, Reason), where the Position is text or
%   `none`, and Output is what the file printed. Search is `none`, or the last
%   searching(Algorithm, Depth, Player) that was tried; Player `none` is the mover.
mark(Name, Path, marks(Rights, Wrong, Search, Output)) :-
    once(lesson(_, Name, Game, _)),
    thread_self(Thread),
    Id = course(Thread),
    Heard = heard([], none, none),
    call_cleanup(( catch(checked(Id, Game, Name, Path, Heard, Wrong),
                         error(clauseboard(_, bot_fault(Where, What)), _),
                         ( arg(2, Heard, At), Wrong = wrong(At, bot_fault(Where, What)) )),
                   sandbox_output(Id, Output)
                 ),
                 sandbox_close(Id)),
    arg(1, Heard, Latest),
    arg(3, Heard, Search),
    reverse(Latest, Rights).

checked(Id, Game, Name, Path, Heard, Wrong) :-
    sandbox_room(Game, Path, Room),
    sandbox_request(Id, Room, job('course/checks', check(Name)),
                    [limit(120), patience(10), notify(course:hear(Heard))], Wrong).

:- public hear/2.

hear(Heard, News) :-
    (   News = right(Reason)
    ->  arg(1, Heard, Rights),
        nb_setarg(1, Heard, [Reason|Rights]),
        nb_setarg(2, Heard, none)
    ;   News = at(Text)
    ->  nb_setarg(2, Heard, Text)
    ;   News = searching(_, _, _)
    ->  nb_setarg(3, Heard, News)
    ;   News == busy                    % with a search of our own
    ).

words:wording(agrees(Predicate, Count),
              "{predicate} is right in all {count} positions",
              [predicate=Predicate, count=Count]).
words:wording(no_answer(Goal, Expected),
              "{goal} fails, but should give {expected}", [goal=Goal, expected=Expected]).
words:wording(wrong_answer(Goal, Given, Expected),
              "{goal} gives {given}, but should give {expected}",
              [goal=Goal, given=Given, expected=Expected]).
words:wording(not_worked_out(Goal, Given, Expected),
              "{goal} gives {given}, but should give {expected}; write is instead of = to work it out",
              [goal=Goal, given=Given, expected=Expected]).
words:wording(extra_answer(Goal, Given),
              "{goal} gives {given}, but should not", [goal=Goal, given=Given]).
words:wording(missing_answer(Goal, Expected),
              "{goal} should also give {expected}", [goal=Goal, expected=Expected]).
words:wording(holds(zero_sum), "one player's gain is the other's loss", []).
words:wording(holds(colours), "both colours are judged alike", []).
words:wording(holds(material), "taking a piece raises the score", []).
words:wording(holds(kings), "a king is worth more than a man", []).
words:wording(holds(places), "it matters where the pieces stand", []).
words:wording(holds(advance), "a man does not lose by advancing", []).
words:wording(holds(own_work), "the evaluation is your own", []).
words:wording(backwards(Far, After, Near, Before),
              "a man is worth less the further it has gone: white gets {after} with its man on {far}, and {before} with it back on {near}",
              [far=Far, after=After, near=Near, before=Before]).
words:wording(borrowed,
              "this is the game's own score/3 over again; write an evaluation of your own", []).
words:wording(not_zero_sum(White, Black),
              "the score is {white} for white and {black} for black, but they should add up to 0",
              [white=White, black=Black]).
words:wording(unlike_colours(White, Black),
              "white gets {white}, but with the board turned and the colours swapped, black gets {black}",
              [white=White, black=Black]).
words:wording(no_gain(Square, Before, After),
              "white gets {before}, and without the black piece on {square} it gets {after}, which is no more",
              [square=Square, before=Before, after=After]).
words:wording(no_crown(Square, Before, After),
              "white gets {before}, and with a king on {square} it gets {after}, which is no more",
              [square=Square, before=Before, after=After]).
words:wording(no_places,
              "all moves get the same score here, and no move without a capture or a crown changes the score anywhere",
              []).
words:wording(prunes(Scored, All),
              "it scores {scored} positions where minimax scores {all}", [scored=Scored, all=All]).
words:wording(prunes_moves(Opened, All),
              "it looks at the moves of {opened} positions where minimax looks at those of {all}",
              [opened=Opened, all=All]).
words:wording(remark(Reason),
              "{reason}; it could also cut off when Alpha equals Beta, and would then prune more",
              [reason=reason(Reason)]).
words:wording(unseen_search,
              "the value is right, but the check cannot see what is pruned; use move/3 and score/3", []).
words:wording(opens_too_many(Depth, Opened, Needed),
              "the value is right, but too little is pruned: at depth {depth} it looks at the moves of {opened} positions, and {needed} are enough",
              [depth=Depth, opened=Opened, needed=Needed]).
words:wording(no_pruning(Depth, Scored, Needed),
              "the value is right, but nothing is pruned: at depth {depth} it scores {scored} positions, and {needed} are enough",
              [depth=Depth, scored=Scored, needed=Needed]).
words:wording(little_pruning(Depth, Scored, Needed),
              "the value is right, but at depth {depth} it scores {scored} positions, and {needed} are enough; do both players cut off?",
              [depth=Depth, scored=Scored, needed=Needed]).
words:wording(not_the_moves(Given),
              "order/3 gives {given}, but should give each legal move once", [given=Given]).
words:wording(saves(Percent, Nodes, Plain),
              "alpha-beta visits {nodes} nodes instead of {plain}, which is {percent}%",
              [percent=Percent, nodes=Nodes, plain=Plain]).
words:wording(saves_little(Percent, Target, Nodes, Plain),
              "alpha-beta visits {percent}% of the nodes, and {target}% would pass; it is worst here, with {nodes} nodes in your order and {plain} without",
              [percent=Percent, target=Target, nodes=Nodes, plain=Plain]).
