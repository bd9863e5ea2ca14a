:- use_module('../../../prolog/core/catalogue').
:- use_module('../../../prolog/load/check/libraries').

% Another thread does what loading does, while this one reads terms in Module.
misread(Loading, Module, Count) :-
    call(Loading),
    setup_call_cleanup(thread_create(( repeat, call(Loading), thread_peek_message(stop) ), Thread),
                       aggregate_all(count, ( between(1, 100_000, _), \+ is_read(Module) ), Count),
                       ( thread_send_message(Thread, stop), thread_join(Thread) )).

is_read(Module) :-
    catch(term_string(_, "A == b -> c = d ; e is f", [module(Module)]), error(_, _), fail).

:- begin_tests(catalogue).

test(loading_our_files_hides_nothing_from_other_threads, Count == 0) :-
    misread(ignore_user_module, catalogue, Count).

test(nor_does_loading_a_library, Count == 0) :-
    imports_module(library(pairs), Module),
    misread(imports_module(library(pairs), _), Module, Count).

:- end_tests(catalogue).
