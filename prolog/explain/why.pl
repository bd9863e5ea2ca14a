:- module(why,
          [ why/4,                      % +Game, +Position, +Text, -Answer
            nearest_try/4,              % +Game, +Position, +Cell, -Text
            provable/3                  % +Game, +Position, +Text
          ]).
:- encoding(utf8).
:- use_module('../core/catalogue').
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../core/words').
:- use_module(proof).
:- use_module(clauses).

/** <module> Why a move is legal, or why not

The verdict is whether the game's own turn clause has a proof. Each game has a
_guide_, a module with the three predicates that proof.pl describes, and:

  | rules(Module) | the module whose clauses are run |
  | meant(Position, Text, Move) | each move that Text may mean, the likeliest first |
  | question(Game, Position, Move, Goal-Written) | the goal that holds if Move is legal |
  | beside(Position, Cell, Neighbour) | where a piece might try to step |
*/

guide_file('games/checkers/checkers_game', 'games/checkers/why').
guide_file('games/anima/anima_game',       'games/anima/why').

%!  why(+Game, +Position, +Text, -Answer) is det.
%   Answer is legal(Move, Outline), or illegal(Reason, Outline) with the
%   referee's own Reason. The Outline is a list of
%
%       point(Holds, Blamed, Reason, Cells, GoalText, Place, Outline)
%
%   with one for each goal that the guide has words for. Blamed is `true` on
%   the way down to the goal that forbids the move.
%
%   @error clauseboard(Kind, Reason) if Text is unreadable or ambiguous.
why(Game, Position, Text, Answer) :-
    guide(Game, Guide, Module),
    catch(( read_move(Game, Position, Text, Full, _),
            Readings = [Full],
            Refusal = none
          ),
          error(clauseboard(illegal_move, Refusal), _),
          Readings = []),
    findall(Any, Guide:meant(Position, Text, Any), Literal),
    append(Literal, Readings, Moves),   % The referee fills in a shortened capture.
    (   member(Move, Moves),
        Guide:question(Game, Position, Move, Question),
        proof(Guide, Module, Question, Line)
    ->  phrase(points([Line], Guide, false), Outline),
        Answer = legal(Move, Outline)
    ;   Moves = [Likeliest|_]
    ->  Guide:question(Game, Position, Likeliest, Question),
        disproof(Guide, Module, Question, Line),
        phrase(points([Line], Guide, true), Outline),
        Answer = illegal(Refusal, Outline)
    ;   Answer = illegal(Refusal, [])
    ).

%!  nearest_try(+Game, +Position, +Cell, -Text) is semidet.
%   Of the steps from Cell, whose piece cannot move, Text comes nearest to
%   being legal.
nearest_try(Game, Position, Cell, Text) :-
    guide(Game, Guide, Module),
    findall(Nearness-Try,
            ( Guide:beside(Position, Cell, Neighbour),
              format(string(Try), "~d-~d", [Cell, Neighbour]),
              once(Guide:meant(Position, Try, Move)),
              Guide:question(Game, Position, Move, Question),
              disproof(Guide, Module, Question, Line),
              nearness(Guide, [Line], Nearness)
            ),
            Tries),
    sort(1, @>=, Tries, [_-Text|_]).

%!  provable(+Game, +Position, +Text) is semidet.
%   The verdict alone, on a move written in full. The referee is not asked.
provable(Game, Position, Text) :-
    guide(Game, Guide, Module),
    once(( Guide:meant(Position, Text, Move),
           Guide:question(Game, Position, Move, Question),
           proof(Guide, Module, Question, _)
         )).

guide(Game, Guide, Module) :-
    (   game_file(Game, GameFile),
        guide_file(GameFile, File)
    ->  loaded(File, Guide),
        Guide:rules(Module)
    ;   findall(Name, game_file(Name, _), Names),
        refuse(bad_request, no_guide(Names))
    ).

% Lines without words give way to those below them. Nothing after the first
% failure is shown, as Prolog would not have come there.
points([], _, _) -->
    [].
points([Line|Lines], Guide, Blame) -->
    (   { fails(Line) }
    ->  point(Line, Guide, false, Blame)
    ;   point(Line, Guide, true, false),
        points(Lines, Guide, Blame)
    ).
points(tried(Attempts), Guide, Blame) -->
    (   { include(worded(Guide), Attempts, Worded),
          sort(1, @>=, Worded, [Nearest|_])
        }
    ->  attempts(Worded, Nearest, Guide, Blame)
    ;   []
    ).

worded(Guide, _-Lines) :-
    phrase(points(Lines, Guide, false), Points),
    Points \== [].

fails(line(plain, false, _, _, _, _)).
fails(line(not, true, _, _, _, _)).

attempts([], _, _, _) -->
    [].
attempts([Nearness-Lines|Attempts], Nearest, Guide, Blame) -->
    (   { Nearness-Lines == Nearest }
    ->  points(Lines, Guide, Blame)
    ;   { Nearness > 0 }
    ->  points(Lines, Guide, false)
    ;   []
    ),
    attempts(Attempts, Nearest, Guide, Blame).

point(line(Sign, Truth, Goal, Written, Place, Below), Guide, Holds, Blamed) -->
    (   { signed(Sign, Goal, Whole),
          ( Guide:says(Whole, Truth, Reason, Cells) ; Guide:says(Goal, Truth, Reason, Cells) )
        }
    ->  { brief_goal(Goal, Written, Brief),
          signed(Sign, Brief, Signed),
          brief_text(Signed, Text),
          phrase(points(Below, Guide, Blamed), Outline)
        },
        [point(Holds, Blamed, Reason, Cells, Text, Place, Outline)]
    ;   points(Below, Guide, Blamed)
    ).

signed(plain, Goal, Goal).
signed(not, Goal, \+ Goal).

words:wording(no_guide(Games), "moves can be explained in these games: {games}", [games=Games]).
