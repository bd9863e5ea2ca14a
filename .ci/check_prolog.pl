% Loads every Prolog file of the product, and runs check/0 over them all.
% Then it checks that each folder uses only the folders below it.
% Run it with --on-warning=status, so that any complaint is a failure.

:- use_module(library(check)).
:- use_module(library(filesex)).
:- use_module(layers).

:- initialization(main, main).

main :-
    forall(( directory_member(prolog, File, [recursive(true), extensions([pl])]),
             is_module_file(File)
           ),
           use_module(File, [])),
    check,
    check_layers.

% The others are what students are handed; the tests load those in the sandbox.
is_module_file(File) :-
    setup_call_cleanup(open(File, read, In, [encoding(utf8)]),
                       read_term(In, First, [syntax_errors(error)]),
                       close(In)),
    subsumes_term((:- module(_, _)), First).
