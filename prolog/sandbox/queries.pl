:- module(sandbox_queries,
          [ first_answer/4,             % +Text, +Position, +Seconds, -Reply
            next_answer/1,              % -Reply
            read_query/5                % +Text, +Position, -Goal, -Names, -Layout
          ]).
:- use_module(library(wfs), [call_delays/2]).
:- use_module('../core/board', [is_cell/2]).
:- use_module('../core/catalogue').
:- use_module('../core/game').
:- use_module('../core/messages').
:- use_module('../load/check/goal_filter', [checked/2]).
:- use_module('../load/faults').
:- use_module('../load/read/reader').
:- use_module(parent_channel).
:- use_module(user_program).
:- use_module(vocabulary, [current_game/1, offer/2, set_now/2]).

/** <module> Answering a query, inside the sandbox

A reply is `no`, or yes(Bindings, Moves, Cells, More). Bindings are Name-Text
pairs, Moves are the legal moves that the answer speaks of, and More is `true`
while there may be another answer.
*/

:- multifile sandbox:safe_meta/2.
:- dynamic offered/1.

% The game vouches for its helper, as far as the goal is filled in as it says.
sandbox:safe_meta(Module:Goal, []) :-
    offered(Module:Helper),
    subsumes_term(Helper, Goal).

%!  first_answer(+Text, +Position, +Seconds, -Reply) is det.
%   Runs the query in Text, whose variables `Position` and `Game` are bound.
%   While there may be more, it sends each answer itself and waits for the
%   next request. Reply is the last one.
first_answer(Text, Position, Seconds, Reply) :-
    read_query(Text, Position, Goal, Names, _),
    user_module(Root),
    (   selectchk('Position'=_, Names, Others)
    ->  true
    ;   Others = Names
    ),
    start_clock(Position, Seconds),
    (   call_cleanup(catch(call_delays(checked(Root, Goal), Delays), Ball, query_fault(Ball)),
                     Last = true),
        (   Last == true
        ->  solution(Goal-Delays, Others, Position, false, Reply)
        ;   solution(Goal-Delays, Others, Position, true, Solution),
            answer(reply(Solution)),
            next_request(Request),
            start_clock(Position, Seconds),
            Request \= job(_, next_answer),
            postpone(Request),
            Reply = none
        )
    ->  true
    ;   Reply = no
    ).

query_fault(Ball) :-
    user_fault(Ball, fault(Where, What)),
    ( Where == none -> throw(fault("query", What)) ; throw(fault(Where, What)) ).

%!  next_answer(-Reply) is det.
%   Called only when no query is open.
next_answer(no).

start_clock(Position, Seconds) :-
    get_time(Now),
    Deadline is Now + Seconds,
    set_now(Position, Deadline).

offer_helpers(Game, Goal) :-
    forall(( optional(Game, query_helper(Game, File, Helper)),
             \+ offered(_:Helper),
             functor(Helper, Name, Arity),
             once(( sub_term(Part, Goal), compound(Part), compound_name_arity(Part, Name, Arity) ))
           ),
           ( loaded(File, Module),
             offer(Module, Helper),
             assertz(offered(Module:Helper))
           )).

%!  read_query(+Text, +Position, -Goal, -Names, -Layout) is det.
%   Goal is the query in Text, whose ?- and full stop may be left out. Its variables
%   `Position` and `Game` are bound. Names and Layout are as read_term/3 gives them.
%
%   @throws fault(Where, What) if it is unreadable.
read_query(Text, Position, Goal, Names, Layout) :-
    user_module(Root),
    string_concat(Text, "\n.", Stopped),
    (   member(Whole, [Text, Stopped]),
        findall(Read, text_term(Whole, Root, Read), Reads),
        \+ memberchk(unreadable(_, _, _), Reads)
    ->  true
    ;   once(text_term(Stopped, Root, unreadable(Error, _, _))),
        syntax_fault(Error, Text, What),
        throw(fault("query", What))
    ),
    (   Reads = [term(Term, Names, _, Span), _]
    ->  ignore(clause_layout(Whole, Root, Span, Written))
    ;   ( Reads = [_] -> What = no_query ; What = several_queries ),
        throw(fault("query", What))
    ),
    (   subsumes_term((?- _), Term)
    ->  Term = (?- Goal),
        parts(Written, [Layout])
    ;   Goal-Layout = Term-Written
    ),
    current_game(Game),
    ignore(memberchk('Game'=Game, Names)),
    offer_helpers(Game, Goal),
    ignore(memberchk('Position'=Position, Names)).

% An answer with Delays rests on a tabled negation that is neither true nor false.
solution(Goal-Delays, Names, Position, More, yes(Bindings, Moves, Cells, More)) :-
    exclude(hidden, Names, Shown),
    bindings(Shown, Bound),
    (   Delays == true
    ->  Bindings = Bound
    ;   append(Bound, [""-"undefined"], Bindings)
    ),
    findall(Value, member(_=Value, Shown), Values),
    moves_meant(Values, Goal, Position, Moves),
    findall(Cell, cell_meant(Shown, Cell), Cells).

hidden(Name=_) :-
    (   Name == 'Game'
    ->  true
    ;   sub_atom(Name, 0, _, _, '_')
    ).

bindings(Shown, Bindings) :-
    copy_term(Shown, Copy, Constraints),
    maplist(name_variable, Copy),
    term_variables(Copy-Constraints, Nameless),
    foldl(name_nameless, Nameless, 0, _),
    findall(Name-Text,
            (   member(Atom=Value, Copy),
                Value \== '$VAR'(Atom),
                atom_string(Atom, Name),
                value_text(Value, Text)
            ;   member(Constraint, Constraints),
                Name = "",
                value_text(Constraint, Text)
            ),
            Bindings).

name_variable(Name=Value) :-
    ignore(( var(Value), Value = '$VAR'(Name) )).

% _A, _B and so on, so that one sees which are the same.
name_nameless('$VAR'(Name), Number, Next) :-
    format(atom(Name), "_~W", ['$VAR'(Number), [numbervars(true)]]),
    Next is Number + 1.

value_text(Value, Text) :-
    format(string(Long), "~W",
           [ Value,
             [ quoted(true), numbervars(true), cycles(true), max_depth(200), priority(699),
               spacing(next_argument)
             ]
           ]),
    shortened(Long, 2000, Text).

% A move is meant by its term, its notation or the position that it leads to.
% A variable that is a move counts before a list of moves, and that before a
% move elsewhere in the query.
moves_meant(Values, Goal, Position, Moves) :-
    current_game(Game),
    findall([Move, Text, Next],
            ( move(Game, Position, Move, Next), notation(Game, Move, Text) ),
            Legal),
    (   member(Where, [variables, values, goal]),
        findall(Move,
                ( limit(5000, part(Where, Values, Goal, Part)),
                  member(Forms, Legal),
                  member(Form, Forms),
                  Form == Part,
                  Forms = [Move|_]
                ),
                Meant),
        Meant \== []
    ->  list_to_set(Meant, Moves)
    ;   Moves = []
    ).

part(variables, Values, _, Part) :-
    member(Part, Values).
part(values, Values, _, Part) :-
    member(Value, Values),
    sub_term(Part, Value),
    \+ number(Part).
part(goal, _, Goal, Part) :-
    sub_term(Part, Goal),
    \+ number(Part).

cell_meant(Shown, Cell) :-
    member(Name=Value, Shown),
    once(( member(Prefix, ['Cell', 'Square']), sub_atom(Name, 0, _, _, Prefix) )),
    (   is_list(Value)
    ->  limit(500, member(Cell, Value))
    ;   Cell = Value
    ),
    current_game(Game),
    is_cell(Game, Cell).
