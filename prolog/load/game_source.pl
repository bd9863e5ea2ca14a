:- module(game_source,
          [ read_recipe/3,              % +Name, +Path, -Recipe
            recipe_layers/3,            % +Recipe, -Ground, -Layers
            recipe_name/2               % +Recipe, -Name
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module('../core/catalogue').
:- use_module(program).
:- use_module(source_text).
:- use_module('../core/words').

/** <module> The texts that a game is made from

A recipe is all that is needed to load a game, here or in another process:

    built_in(Name)
    file(Name, Path, Text)              Name is the path as the user gave it
    variant(Path, Text, Recipe)         a variant of the game of Recipe
*/

file_limit(16_000_000).
depth_limit(8).

%!  read_recipe(+Name, +Path, -Recipe) is det.
%   Reads the file at Path, and those that it is a variant of.
read_recipe(Name, Path, Recipe) :-
    depth_limit(Limit),
    read_recipe(Limit, Name, Path, Recipe).

read_recipe(Left, Name, Path, Recipe) :-
    game_text(Name, Path, Text),
    (   sub_string(Text, _, _, _, "variant_of"),
        text_chunks(Text, [], Chunks),
        variant_base(Chunks, Base)
    ->  Recipe = variant(Path, Text, Below),
        base_recipe(Left, Name, Path, Base, Below)
    ;   Recipe = file(Name, Path, Text)
    ).

base_recipe(Left, Name, Path, Base, Recipe) :-
    file_directory_name(Path, Folder),
    (   built_in(Base, _, _)
    ->  Recipe = built_in(Base)
    ;   Left =:= 0
    ->  refuse(bad_request, variant_of_itself(Name))
    ;   absolute_file_name(Base, Found, [ relative_to(Folder), extensions(['', pl]), access(read),
                                          file_errors(fail), cache(false)
                                        ])
    ->  Fewer is Left - 1,
        read_recipe(Fewer, Found, Found, Recipe)
    ;   findall(Game, built_in(Game, _, _), Games),
        refuse(bad_request, no_base(Name, Base, Games))
    ).

game_text(Name, Path, Text) :-
    file_limit(Limit),
    (   \+ ( exists_file(Path), access_file(Path, read) )
    ->  refuse(bad_request, no_game_file(Name))
    ;   size_file(Path, Size),
        Size > Limit
    ->  refuse(bad_request, game_file_too_big(Name, Limit))
    ;   source_text(Path, Text)
    ).

%!  recipe_layers(+Recipe, -Ground, -Layers) is det.
%   Ground is the recipe of the game that is no variant. Layers has Path-Text
%   for each variant that lies on it, from the lowest up.
recipe_layers(Recipe, Ground, Layers) :-
    (   Recipe = variant(Path, Text, Below)
    ->  recipe_layers(Below, Ground, Lower),
        append(Lower, [Path-Text], Layers)
    ;   Ground = Recipe,
        Layers = []
    ).

%!  recipe_name(+Recipe, -Name) is det.
%   What the game's clauses get as their first argument. A variant keeps its base's.
recipe_name(Recipe, Name) :-
    recipe_layers(Recipe, Ground, _),
    arg(1, Ground, Name).

words:wording(no_game_file(File), "there is no game file {file}", [file=[File]]).
words:wording(game_file_too_big(File, Limit),
              "{where}: the text is longer than {limit} bytes", [where=[File], limit=Limit]).
words:wording(variant_of_itself(File),
              "{file} is a variant of itself, or of too many variants", [file=[File]]).
words:wording(no_base(File, Base, Games),
              "{file} is a variant of \"{game}\", which is neither a file beside it nor one of {games}",
              [file=[File], game=[Base], games=Games]).
