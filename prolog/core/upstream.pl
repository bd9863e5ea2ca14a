:- module(upstream,
          [ json_library/1,             % -Spec
            before_inference_limit/0,
            workable_stack_limit/2,     % +Wanted, -Bytes
            base_on_system/1,           % +Module
            watch_exceptions/1,         % :Goal
            may_crash_tabling/1         % +Text
          ]).
:- encoding(utf8).

/** <module> The ways round SWI-Prolog's bugs and changes

Each says which version ends it, and can go when we ask for that version.

One more needs no code. Up to 9.0.4 at least, Prolog aborts when it upper-cases
"ÿ" or "µ". So a user's text is only ever lower-cased.
*/

:- meta_predicate watch_exceptions(2).

%!  json_library(-Spec) is det.
%   Ends with 10.0, in which it has left the http package.
json_library(Spec) :-
    (   exists_source(library(json))
    ->  Spec = library(json)
    ;   Spec = library(http/json)
    ).

% Ends with 9.3.29. A new thread may use no memory at all for a large integer.
:- if(( current_prolog_flag(version, Version), between(90105, 90328, Version) )).
:- thread_initialization(catch(set_prolog_flag(max_integer_size, infinite), error(_, _), true)).
:- endif.

%!  before_inference_limit is det.
%   call_with_inference_limit/3 keeps the limit round it on the stack, and "none"
%   is a large integer. Until 10.1.10 it reports an overflow where it should let
%   the stack grow, so the stack grows first. And the garbage collector can crash
%   on that integer, which no version is known to end. So the thread gets a limit
%   that it will never reach, but that is a small integer.
:- if(( current_prolog_flag(version, Version), Version >= 90300 )).
before_inference_limit :-
    \+ \+ functor(_, space, 32),
    \+ \+ '$inference_limit'(1_000_000_000_000_000, _).
:- else.
before_inference_limit.
:- endif.

%!  workable_stack_limit(+Wanted, -Bytes) is det.
%   Ends with 10.1.9. A stack that cannot double grows in tiny steps, until it has
%   three quarters of the limit, so a recursion that never ends seems to hang.
%   Wanted is a power of two. With Bytes, a stack of that size has them already.
:- if(( current_prolog_flag(version, Version), between(90300, 100108, Version) )).
workable_stack_limit(Wanted, Bytes) :-
    Bytes is Wanted * 13 // 10.

:- current_prolog_flag(stack_limit, Usual),
   workable_stack_limit(Usual, Bytes),
   set_prolog_flag(stack_limit, Bytes).
:- else.
workable_stack_limit(Bytes, Bytes).
:- endif.

%!  base_on_system(+Module) is det.
%   No version is known to end it. Given the base that it has already, a module has
%   none for a moment, and another thread then finds not even the operators in it.
base_on_system(Module) :-
    with_mutex(module_base,
               ( import_module(Module, system) -> true ; set_module(Module:base(system)) )).

%!  watch_exceptions(:Goal) is det.
%   From now on, call(Goal, Ball, Frame) sees each exception where it is thrown.
%   The hook has its second name since 9.1.
watch_exceptions(Goal) :-
    Watch = ( call(Goal, Ball, Frame), fail ),
    assertz((user:prolog_exception_hook(Ball, _, Frame, _) :- Watch)),
    assertz((prolog:prolog_exception_hook(Ball, _, Frame, _, _) :- Watch)).

%!  may_crash_tabling(+Text) is semidet.
%   No version is known to end it. When Prolog finds that an undefined answer is
%   false, it frees that answer while it may still be in use. So a program with
%   this Text may crash though it is right.
may_crash_tabling(Text) :-
    sub_string(Text, _, _, _, "tnot(").
