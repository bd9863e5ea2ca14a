:- module(api_system, []).

/** <module> Requests about Prolog itself
*/

reply(version, _, _{version:Version, home:Home}) :-
    current_prolog_flag(version_data, swi(Major, Minor, Patch, _)),
    format(string(Version), "~w.~w.~w", [Major, Minor, Patch]),
    current_prolog_flag(home, Home).
