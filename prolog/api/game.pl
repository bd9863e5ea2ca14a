:- module(api_game, []).
:- use_module('../core/board').
:- use_module('../core/catalogue').
:- use_module('../core/game').
:- use_module('../core/words').
:- use_module('../load/games/versions').
:- use_module('../load/modules', [module_text/4]).
:- use_module('../search/levels').
:- use_module(terms).

/** <module> Requests for what a game says about itself

A fact of the hook pdn/2 is one of:

  | names(Names) | what a Variant tag may call it, in lower case and letters alone |
  | game_type(Number) | the standard's GameType for it, which is written in place of a Variant |
  | untagged | a record with no game tag is taken for it |
  | draughts | its records follow draughts' customs: `1-0`, lettered squares, loose FENs |

A picture of the help is picture(Game, Position, Moves, Cells): real moves in a
real position, cut so that the Cells are in view.
*/

reply(list, _, _{games:Dicts}) :-
    findall(Dict, ( built_in(Game, File, _), metadata(Game, File, Dict) ), Dicts).
reply(examples, _, _{examples:Rows}) :-
    findall([Kind, Name, Path], example(Kind, Name, Path), Rows).
reply(load, Request, _{id:Version, more:Paths, notes:Notes}) :-
    atom_string(Name, Request.name),
    atom_string(Path, Request.path),
    ( Request.trust == true -> Trust = trusted ; Trust = sandboxed ),
    loaded('load/games/game_file', Files),
    Files:load_game(Name, Path, Trust, Version),
    game_version(Version, About),
    findall(File, ( module_text(About.root, File, _, _), File \== Path ), Paths),
    maplist(reason_dict, About.notes, Notes).
reply(trust, Request, _{}) :-
    atom_string(Path, Request.path),
    trust(Path).
reply(release(Version), _, _{}) :-
    drop_version(Version).
reply(about(Game), _,
      _{title:Title, levels:Levels, algorithms:Algorithms, recall:Plies, look:Look, can:Can,
        seats:Seats, kinds:Kinds, settable:Flags, prompts:Prompts, called:Called, timed:Timed,
        pdn:Pdn, about_algorithms:Lines}) :-
    optional(Game, title(Game, Bare), ""),
    text(Bare, Title),
    findall(Text, ( game_level(Game, Level, _, _), text(Level, Text) ), Levels),
    findall(Algorithm, game_algorithm(Game, Algorithm, _, _), Algorithms),
    findall([Algorithm, Line],
            (   algorithm_about(Algorithm, Line)
            ;   game_algorithm(Game, Algorithm, _, Traits), memberchk(about(Line), Traits)
            ),
            Lines),
    optional(Game, recall(Game, Plies), 0),
    game_look(Game, Look),
    findall(Ability, able(Game, Ability), Can),
    optional(Game, seats(Game, Seats), null),
    optional(Game, kinds(Game, Kinds), []),
    findall([Flag, Kind, Words], optional(Game, settable(Game, Flag, Kind, Words)), Flags),
    findall(Stage-Words, optional(Game, prompt(Game, Stage, Words)), Pairs),
    dict_pairs(Prompts, _, Pairs),
    findall([Side, Name],
            ( optional(Game, called(Game, Player, Words)), text(Player, Side), text(Words, Name) ),
            Called),
    findall([Text, Seconds],
            ( game_level(Game, Level, _, Options), option(seconds(Seconds), Options),
              text(Level, Text) ),
            Timed),
    findall(Fact, optional(Game, pdn(Game, Fact)), Facts),
    pdn_dict(Facts, Pdn).
reply(help(Game), _, _{sections:Sections}) :-
    findall(Section, section(Game, Section), Sections).
reply(words(Game), _, _{words:Words}) :-    % for translators: what no other request shows
    start(Game, Start),
    players(Game, Start, Players),
    findall(Text,
            (   member(Text, Players)
            ;   optional(Game, called(Game, _, Text))
            ;   optional(Game, unit(Game, _, Text))
            ),
            Words).
reply(queries(Game), _, _{examples:Rows}) :-
    findall(Row,
            (   ( optional(Game, query(Game, About, Query)) ; query(About, Query) ),
                maplist(text, [About, Query], Row)
            ),
            Rows).

metadata(Game, File, _{name:Game, title:Title, pdn:Pdn}) :-
    loaded(File, Module),
    once(Module:title(Game, Title)),
    findall(Fact, Module:pdn(Game, Fact), Facts),
    pdn_dict(Facts, Pdn).

pdn_dict(Facts, Dict) :-
    findall(Key-Value,
            ( member(Fact, Facts), ( Fact =.. [Key, Value] -> true ; Key = Fact, Value = true ) ),
            Pairs),
    dict_pairs(Dict, _, Pairs).

able(Game, Ability) :-
    member(Ability-Hook, [ march-march(_, _, _, _, _, _), progress-progress(_, _, _, _),
                           set_up-pieces_text(_, _, _, _), refuse-refusal(_, _, _, _),
                           choose_players-start(_, _, _), compel-compulsory(_, _, _),
                           point-pointed(_, _, _, _), roll-dice(_)
                         ]),
    provides(Game, Hook).
able(Game, either_starts) :-
    once(optional(Game, either_starts(Game))).
able(Game, tutor) :-
    once(optional(Game, tutorial(Game, _))).

section(Game, _{heading:Title, sentences:Sentences, page:Page, picture:Dict}) :-
    optional(Game, help(Game, Heading, Text)),
    text(Heading, Title),
    flatten([Text], Parts),
    maplist(text, Parts, Sentences),
    optional(Game, page(Game, Heading, Page), null),
    (   optional(Game, picture(Game, Heading, picture(Shown, Position, Moves, Cells)))
    ->  Dict = _{game:Shown, position:Position, moves:Moves, around:Cells}
    ;   Dict = null
    ).

% The first example is what a newcomer traces first, so it must be short.
query("Who is to move", "to_move(Position, Player)").
query("Each legal move", "move(Position, Move, _)").
query("Each move, with its score",
      "to_move(Position, _Me), move(Position, Move, _Next), score(_Next, _Me, Score)").
query("How many replies each move leaves",
      "move(Position, Move, _Next), aggregate_all(count, move(_Next, _, _), Replies)").
