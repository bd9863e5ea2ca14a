:- module(sandbox_wording, []).
:- use_module('../core/words', []).
:- use_module('../load/faults', []).

/** <module> The words for what only goes wrong in a child process
*/

% A match and a mark must tell a fault of the child's file from one of the game.
words:wording(bot_fault(Where, What), Template, Bindings) :-
    words:wording(fault(Where, What), Template, Bindings).
words:wording(timeout(Seconds), "no answer after {seconds} s; look for a loop that never ends",
              [seconds=Seconds]).
words:wording(crashed, "its process ended, most likely for lack of memory", []).
words:wording(crashed_in_tabling,
              "SWI-Prolog crashed, as its tnot/1 can on a large game even if the program is right; try fewer pieces",
              []).
words:wording(other_base(Game),
              "here a file can only be a variant of the built-in game in use, which is {game}",
              [game=Game]).
words:wording(withheld(Predicate), "{predicate} is forbidden here", [predicate=Predicate]).
words:wording(no_such_word(Word),
              "there is no {predicate} to forbid; write a name and its number of arguments, as in score/3",
              [predicate=[Word]]).
words:wording(no_query, "there is nothing to ask", []).
words:wording(several_queries, "ask one query at a time, with commas between its goals", []).
words:wording(not_a_bot, "a bot must define evaluate/3 or choose/3", []).
words:wording(failed(Predicate, Position), "{predicate} failed in the position {position}",
              [predicate=Predicate, position=Position]).
words:wording(not_worked_out(Score),
              "evaluate/3 gave {score}, which is not a number; write is instead of = to work it out",
              [score=Score]).
words:wording(not_a_score(Score, Position),
              "evaluate/3 gave {score}, which is not a number, in the position {position}",
              [score=Score, position=Position]).
words:wording(not_legal(Move, Position),
              "choose/3 gave {move}, which is not a legal move in the position {position}",
              [move=Move, position=Position]).
words:wording(child_error(Error), "Prolog error: {error}", [error=Error]).
words:wording(no_sandbox, "cannot start the sandbox; check that the command swipl works", []).
