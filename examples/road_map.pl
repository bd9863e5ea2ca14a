% The roads of Romania, as in Russell and Norvig: drive from Arad to Bucharest.
%
%     clauseboard --game examples/road_map.pl
%     clauseboard compare --game examples/road_map.pl
%
% A position is the town that you are in, and a move is the town that you drive to.

:- encoding(utf8).

start(_, arad).

players(_, _, [driver]).

to_move(_, Town, driver) :-
    town(Town, _, _, _).

move(_, Town, Next, Next) :-
    town(Next, _, _, _),
    joined(Town, Next, _).

outcome(_, bucharest, win(driver, arrived)).

cost(_, Town, Next, Km) :-
    joined(Town, Next, Km).

% No road is shorter than the straight line, so this is never too high.
estimate(_, Town, Km) :-
    town(Town, Km, _, _).

joined(Town, Next, Km) :-
    (   road(Town, Next, Km)
    ;   road(Next, Town, Km)
    ).

% town(Town, Km in a straight line to Bucharest, X, Y)
town(arad,      366,  0.4, 2.0).
town(bucharest,   0,  8.1, 6.1).
town(craiova,   160,  4.5, 7.5).
town(drobeta,   242,  2.2, 7.6).
town(eforie,    161, 12.2, 7.1).
town(fagaras,   176,  5.8, 3.0).
town(giurgiu,    77,  7.4, 7.7).
town(hirsova,   151, 11.5, 5.5).
town(iasi,      226, 10.0, 1.6).
town(lugoj,     244,  1.9, 4.9).
town(mehadia,   241,  0.9, 6.3).
town(neamt,     234,  8.3, 0.8).
town(oradea,    380,  2.0, 0.0).
town(pitesti,   100,  6.1, 5.1).
town(rimnicu,   193,  4.0, 4.1).
town(sibiu,     253,  3.3, 2.6).
town(timisoara, 329,  0.7, 3.8).
town(urziceni,   80,  9.6, 5.5).
town(vaslui,    199, 10.9, 3.1).
town(zerind,    374,  0.5, 0.4).

road(arad,      sibiu,     140).
road(arad,      timisoara, 118).
road(arad,      zerind,     75).
road(bucharest, fagaras,   211).
road(bucharest, giurgiu,    90).
road(bucharest, pitesti,   101).
road(bucharest, urziceni,   85).
road(craiova,   drobeta,   120).
road(craiova,   pitesti,   138).
road(craiova,   rimnicu,   146).
road(drobeta,   mehadia,    75).
road(eforie,    hirsova,    86).
road(fagaras,   sibiu,      99).
road(hirsova,   urziceni,   98).
road(iasi,      neamt,      87).
road(iasi,      vaslui,     92).
road(lugoj,     mehadia,    70).
road(lugoj,     timisoara, 111).
road(oradea,    sibiu,     151).
road(oradea,    zerind,     71).
road(pitesti,   rimnicu,    97).
road(rimnicu,   sibiu,      80).
road(urziceni,  vaslui,    142).

diagram(_, Town, Text) :-
    findall(Road, ( joined(Town, Next, Km), format(atom(Road), "~w ~w km", [Next, Km]) ), Roads),
    atomic_list_concat(Roads, ', ', List),
    format(string(Text), "You are in ~w. Roads: ~w.", [Town, List]).

words:wording(arrived, "you are in Bucharest", []).

% The window.

game:title(_, "Road map").

game:help(_, "The goal", "Drive from Arad to Bucharest in as few kilometres as you can.").

game:cell(_, Town, X, Y, Zone) :-
    town(Town, _, X, Y),
    (   Town == bucharest
    ->  Zone = green
    ;   Zone = light
    ).

game:look(_, map).

game:link(_, Town, Next, Km) :-
    road(Town, Next, Km).

game:piece(_, Town, piece(Town, driver, disc, [])).

game:says(_, joined(Town, Next, _), "a road joins ~w and ~w", "no road joins ~w and ~w",
          [Town, Next]).
