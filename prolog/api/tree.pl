:- module(api_tree, []).
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../explain/clauses').
:- use_module('../explain/tree/recording').
:- use_module('../explain/tree/trace_log').
:- use_module('../games/textbook/textbook_game').
:- use_module(job).
:- use_module(own_search).
:- use_module(terms).

/** <module> Requests that record a search, and read the recording

`record`, `own` and `forget` are jobs. A tree stays here under the name that Python chose, until
it is forgotten, which takes a good part of a second if it is large. Nothing may still be
recording into it then. JSON has no infinity, so an open end of a window is null.
*/

:- dynamic store/2.                     % store(Name, Store)

reply(algorithms(Game), _, _{algorithms:Algorithms}) :-
    findall(Algorithm, tree_algorithm(Game, Algorithm), Algorithms).
reply(textbook, Request, _{height:Plies}) :-
    textbook_height(Request.text, Plies).
reply(record(Game, Position, Options), Request, Reply) :-
    new_store(Request.name, Store),
    record_tree(Game, Position, [progress(api_tree:report_nodes)|Options], Store, Summary),
    tree_dict(Game, Store, Summary, Reply).
reply(own(Game), Request, Reply) :-
    Request.names = [Name, OurName],
    new_store(Name, Store),
    new_store(OurName, Ours),
    own_search(Request, [progress(api_tree:report_nodes)], Store, Ours, Own),
    tree_dict(Game, Store, Own.summary, Dict),
    (   Own.ours == null
    ->  OurDict = null
    ;   tree_dict(Game, Ours, Own.ours, OurDict)
    ),
    del_dict(summary, Own, _, Rest),
    Reply = Rest.put(Dict).put(ours, OurDict).
reply(children(Game), Request, _{families:Families}) :-
    store(Request.name, Store),
    maplist(family(Game, Store), Request.ids, Families).
reply(steps, Request, _{steps:Dicts}) :-
    store(Request.name, Store),
    stored_detail(Store, Request.id, _, Steps),
    maplist(step_dict, Steps, Dicts).
reply(position(Game), Request, _{position:Text, move:Dict}) :-
    store(Request.name, Store),
    stored_node(Store, Request.id, Parent),
    stored_detail(Store, Request.id, Position, _),
    child(Game, Store, Parent, Position, Request.index, Move, From, Next),
    position_text(Game, Next, Text),
    move_dict(Game, From, Move, Dict).
reply(cut, Request, _{step:Number}) :-
    store(Request.name, Store),
    stored_cut(Store, Request.index, Number).
reply(forget, Request, _{}) :-
    forall(retract(store(Request.name, Store)), trie_destroy(Store)).

new_store(Name, Store) :-
    trie_new(Store),
    assertz(store(Name, Store)).

tree_dict(Game, Store, summary(Nodes, Steps, Cuts, Complete),
          _{root:Row, nodes:Nodes, steps:Steps, cuts:Cuts, complete:Complete, place:Dict}) :-
    node_row(Game, Store, none, 0, Row),
    central_place(Store, Place),
    place_dict(Place, Dict).

report_nodes(Nodes) :-
    job_progress(_{nodes:Nodes}).

% The search kept nothing of a pruned child but its move, so that is played now.
child(Game, Store, Parent, Position, Index, Move, From, Next) :-
    (   nth0(Index, Parent.children, Id)
    ->  stored_node(Store, Id, Node),
        Move = Node.move,
        stored_detail(Store, Id, Next, _),
        played(Game, Position, Move, From, _)
    ;   length(Parent.children, Searched),
        Later is Index - Searched,
        nth0(Later, Parent.pruned, Move),
        played(Game, Position, Move, From, Next)
    ).

% Best-reply search also plays moves out of turn.
played(Game, Position, Move, From, Next) :-
    (   From = Position
    ;   players(Game, Position, Players),
        member(Player, Players),
        optional(Game, with_turn(Game, Position, Player, From))
    ),
    move(Game, From, Move, Next),
    !.

family(Game, Store, Id, Rows) :-
    stored_node(Store, Id, Node),
    stored_detail(Store, Id, Position, _),
    maplist(node_row(Game, Store, from(Position)), Node.children, Searched),
    findall([null, Text], ( member(Move, Node.pruned), move_text(Game, Move, Text) ), Pruned),
    append(Searched, Pruned, Rows).

% A move in a file's own tree has no notation, and goes by the position that it leads to.
move_text(Game, Move, Text) :-
    (   Move = '$to'(Text)
    ->  true
    ;   notation(Game, Move, Text)
    ).

node_row(Game, Store, Above, Id, Row) :-
    stored_node(Store, Id, Node),
    (   Id =:= 0
    ->  Text = ""
    ;   move_text(Game, Node.move, Text)
    ),
    ( Above = from(Position), odds(Game, Position, Node.move, Share) -> Odds = Share ; Odds = null ),
    atom_string(Node.side, Side),
    length(Node.children, Searched),
    length(Node.pruned, Pruned),
    maplist(json, [Node.value, Node.window, Node.choice, Node.visits],
            [Value, Window, Choice, Visits]),
    Row = [ Id, Text, Side, Value, Node.bound, Window, Node.first, Node.last,
            Node.size, Searched, Pruned, Choice, Visits, Odds
          ].

step_dict(step(Number, Kind, Tried, Best0, Window0, Brief, Place),
          [Number, Kind, Tried, Best, Window, Goal, Dict]) :-
    json(Best0, Best),
    json(Window0, Window),
    brief_text(Brief, Goal),
    place_dict(Place, Dict).

json(Term, Json) :-
    (   Term = Player-Score,
        atom(Player)
    ->  Json = Score
    ;   Term = Alpha-Beta
    ->  maplist(json, [Alpha, Beta], Json)
    ;   is_list(Term)
    ->  maplist(json, Term, Json)
    ;   number(Term),
        abs(Term) < inf
    ->  Json = Term
    ;   Json = null
    ).
