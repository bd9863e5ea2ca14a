:- module(why,
          [ why/4,                      % +Game, +Position, +Text, -Answer
            clicked_text/4              % +Game, +Position, +Cells, -Text
          ]).
:- use_module('../../core/catalogue').
:- use_module('../../core/game').
:- use_module('../../core/limits').
:- use_module('../../core/referee').
:- use_module('../../core/words').
:- use_module('../../load/games/versions', [game_version/2]).
:- use_module('../../load/modules', [part/3]).
:- use_module(plain_guide).
:- use_module(proof).
:- use_module('../clauses').

/** <module> Why a move is legal, or why not

The verdict is the referee's, and the explanation is a run of the game's own
clauses. A _guide_ answers the three questions that proof.pl describes, and:

  | rules(Module) | the module whose clauses are run |
  | meant(Position, Text, Move) | each move that Text may mean, the likeliest first |
  | question(Name, Position, Move, Goal-Written) | the goal that holds if Move is legal |
  | beside(Position, Cell, Neighbour) | where a piece might try to step |
  | lasting(Name/Arity) | its words stay true, however a variant defines it |
  | clicked(Position, Cells, Text) | the move that clicks stand for, if not `1-2` |

A built-in game has a module for that. Any other gets plain_guide.pl.
*/

%!  why(+Game, +Position, +Text, -Answer) is det.
%   Answer is legal(Move, Outline), or illegal(Reason, Outline) with the
%   referee's Reason, or else the game's own words. The Outline is a list of
%
%       point(Holds, Blamed, Reason, Cells, GoalText, Place, Outline)
%
%   with one for each goal that the guide has words for, and for the outermost
%   goals of a user's own clauses. Blamed is `true` on
%   the way down to the goal that forbids the move.
%
%   @error clauseboard(Kind, Reason) if Text is unreadable or ambiguous.
why(Game, Position, Text, Answer) :-
    catch(( read_move(Game, Position, Text, Move, _), Verdict = legal(Move) ),
          error(clauseboard(illegal_move, Refusal), _),
          Verdict = illegal(Refusal)),
    (   bounded(explanation, once(outline(Verdict, Game, Position, Text, Found)), Result),
        Result \== inference_limit_exceeded
    ->  Outline = Found
    ;   Outline = []
    ),
    answer(Verdict, Outline, Answer).

outline(legal(Move), Game, Position, _, Outline) :-
    asked(Game, Position, Move, Guide, Module, Question),
    proof(Guide, Module, Question, Line),
    phrase(points([Line], Guide-1, false), Outline).
outline(illegal(_), Game, Position, Text, Outline) :-
    guide(Game, Guide),
    once(call(Guide, meant(Position, Text, Move))),
    asked(Game, Position, Move, Guide, Module, Question),
    \+ proof(Guide, Module, Question, _),
    disproof(Guide, Module, Question, Line),
    phrase(points([Line], Guide-1, true), Outline).

answer(legal(Move), Outline, legal(Move, Outline)).
answer(illegal(Refusal), Outline, illegal(Reason, Outline)) :-
    (   Refusal = not_among(_),
        findall(Words, blamed(Outline, Words), [_Whole|Parts]),
        exclude(subsumes_term(bare_goal(_, _)), Parts, Worded),
        last(Worded, Deepest)
    ->  Reason = Deepest
    ;   Reason = Refusal
    ).

blamed(Outline, Words) :-
    member(point(_, true, Reason, _, _, _, Below), Outline),
    (   Words = Reason
    ;   blamed(Below, Words)
    ).

%!  clicked_text(+Game, +Position, +Cells, -Text) is det.
%   The move that a player meant by clicking Cells. A single piece that cannot
%   move stands for the step of it that comes nearest to being legal.
clicked_text(Game, Position, Cells, Text) :-
    guide(Game, Guide),
    (   call(Guide, clicked(Position, Cells, Own))
    ->  Text = Own
    ;   Cells = [Cell],
        findall(Nearness-Try, step_tried(Game, Guide, Position, Cell, Try, Nearness), Tries),
        sort(1, @>=, Tries, [_-Nearest|_])
    ->  Text = Nearest
    ;   dashed(Cells, Text)
    ).

step_tried(Game, Guide, Position, Cell, Text, Nearness) :-
    call(Guide, beside(Position, Cell, Neighbour)),
    dashed([Cell, Neighbour], Text),
    once(call(Guide, meant(Position, Text, Move))),
    asked(Game, Position, Move, Guide, Module, Question),
    disproof(Guide, Module, Question, Line),
    nearness(Guide, [Line], Nearness).

dashed(Cells, Text) :-
    maplist(term_to_atom, Cells, Atoms),
    atomic_list_concat(Atoms, -, Atom),
    atom_string(Atom, Text).

asked(Game, Position, Move, Guide, Module, Question) :-
    guide(Game, Guide),
    game_name(Game, Name),
    call(Guide, rules(Module)),
    call(Guide, question(Name, Position, Move, Question)).

guide(Game, Guide) :-
    (   optional(Game, guide(Game, File))
    ->  (   game_version(Game, About)
        ->  _{root:Root, changes:Changes} :< About,
            part(Root, copy(File), Module),
            Guide = why:for_variant(Game, Changes, Module)
        ;   loaded(File, Module),
            Guide = why:from_module(Module)
        )
    ;   Guide = plain_guide:plainly(Game)
    ).

% A variant's own words come first. The base's may not hold for a changed goal.
for_variant(Game, Changes, Module, Question) :-
    (   Question = says(Goal, _, _, _)
    ->  (   Goal \= move(_, _, _, _),
            plainly(Game, Question)
        ->  true
        ;   functor(Goal, Name, Arity),
            once(( \+ memberchk(Name/Arity, Changes) ; Module:lasting(Name/Arity) )),
            from_module(Module, Question)
        )
    ;   from_module(Module, Question)
    ).

from_module(Module, Question) :-
    functor(Question, Name, Arity),
    current_predicate(Module:Name/Arity),
    call(Module:Question).

% Lines without words give way to those below them. Nothing after the first
% failure is shown, as Prolog would not have come there. In Guide-Levels, the
% user's own goals are shown without words for so many more Levels.

points([], _, _) -->
    [].
points([Line|Lines], Wording, Blame) -->
    (   { fails(Line) }
    ->  point(Line, Wording, false, Blame)
    ;   point(Line, Wording, true, false),
        points(Lines, Wording, Blame)
    ).
points(tried(Attempts), Wording, Blame) -->
    (   { include(worded(Wording), Attempts, Worded),
          sort(1, @>=, Worded, [Nearest|_])
        }
    ->  attempts(Worded, Nearest, Wording, Blame)
    ;   []
    ).

worded(Wording, _-Lines) :-
    phrase(points(Lines, Wording, false), Points),
    Points \== [].

fails(line(plain, false, _, _, _, _)).
fails(line(not, true, _, _, _, _)).

attempts([], _, _, _) -->
    [].
attempts([Nearness-Lines|Attempts], Nearest, Wording, Blame) -->
    (   { Nearness-Lines == Nearest }
    ->  points(Lines, Wording, Blame)
    ;   { Nearness > 0 }
    ->  points(Lines, Wording, false)
    ;   []
    ),
    attempts(Attempts, Nearest, Wording, Blame).

point(line(Sign, Truth, Goal, Written, Place, Below), Guide-Levels, Holds, Blamed) -->
    { brief_goal(Goal, Written, Brief),
      signed(Sign, Brief, Signed),
      signed(Sign, Goal, Whole)
    },
    (   { (   member(Said, [Whole, Goal]),
              call(Guide, says(Said, Truth, Reason, Cells))
          ->  ( Reason = worded(_, _, _) -> Left = 0 ; Left = Levels )
          ;   users_place(Place),
              Levels > 0
          ->  brief_text(Brief, Bare),
              Reason = bare_goal(Truth, Bare),
              Cells = [],
              ( Blamed == true -> Left = Levels ; Left is Levels - 1 )
          )
        }
    ->  { brief_text(Signed, Text),
          phrase(points(Below, Guide-Left, Blamed), Outline)
        },
        [point(Holds, Blamed, Reason, Cells, Text, Place, Outline)]
    ;   points(Below, Guide-Levels, Blamed)
    ).

signed(plain, Goal, Goal).
signed(not, Goal, \+ Goal).

words:wording(bare_goal(true, Goal), "{goal} holds", [goal=Goal]).
words:wording(bare_goal(false, Goal), "{goal} fails", [goal=Goal]).

% What the guides of several games say.
words:wording(why_turn(true, Move), "{move} is a whole turn", [move=Move]).
words:wording(why_turn(false, Move), "{move} is not a whole turn", [move=Move]).
words:wording(why_step(true, From, To), "a step leads from {start} to {end}", [start=From, end=To]).
words:wording(why_step(false, From, To),
              "no step leads from {start} to {end}", [start=From, end=To]).
words:wording(why_jump(true, From, To), "a jump leads from {start} to {end}", [start=From, end=To]).
words:wording(why_jump(false, From, To),
              "no jump leads from {start} to {end}", [start=From, end=To]).
words:wording(why_owns(false, _, Player, Square),
              "{player} has no piece on {square}", [player=Player, square=Square]).
words:wording(why_enemy(true, Square), "there is an enemy piece on {square}", [square=Square]).
words:wording(why_enemy(false, Square), "there is no enemy piece on {square}", [square=Square]).
