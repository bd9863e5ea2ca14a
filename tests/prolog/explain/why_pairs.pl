:- module(why_pairs,
          [ sample/3,                   % +Game, +Count, -Position
            provable/3,                 % +Game, +Position, +Text
            disagreements/4             % +Game, +Position, -Pairs, -Texts
          ]).
:- encoding(utf8).
:- use_module('../../../prolog/core/upstream').
:- json_library(Json), use_module(Json).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/explain/why/proof').
:- use_module('../../../prolog/explain/why/why', []).

/** <module> The meta-interpreter against the referee, on every pair of cells
*/

%!  sample(+Game, +Count, -Position) is nondet.
%   Count positions of the test vectors, chosen with a fixed seed.
sample(Game, Count, Position) :-
    module_property(why_pairs, file(Here)),
    format(atom(Name), '../../vectors/~w.jsonl', [Game]),
    absolute_file_name(Name, File, [relative_to(Here)]),
    read_file_to_string(File, Content, []),
    split_string(Content, "\n", "\r", Lines),
    findall(Any,
            ( member(Line, Lines),
              Line \== "",
              atom_json_dict(Line, Vector, []),
              get_dict(position, Vector, Text),
              read_position(Game, Text, Any),
              \+ outcome(Game, Any, _)
            ),
            Positions),
    set_random(seed(5)),
    random_permutation(Positions, Shuffled),
    limit(Count, member(Position, Shuffled)).

%!  provable(+Game, +Position, +Text) is semidet.
%   The clauses' own verdict on a move written in full. The referee is not asked.
provable(Game, Position, Text) :-
    why:guide(Game, Guide),
    once(( call(Guide, meant(Position, Text, Move)),
           why:asked(Game, Position, Move, Guide, Module, Question),
           proof(Guide, Module, Question, _)
         )).

%!  disagreements(+Game, +Position, -Pairs, -Texts) is det.
%   Tries all the Pairs of cells, and every longer legal move. Texts are those
%   that have a proof but are not legal, or the other way round.
disagreements(Game, Position, Pairs, Texts) :-
    findall(Text, ( move(Game, Position, Move, _), dashed(Game, Move, Text) ), Legals),
    findall(Cell, optional(Game, cell(Game, Cell, _, _, _)), Cells),
    length(Cells, Count),
    Pairs is Count * Count,
    findall(Text,
            ( (   member(From, Cells),
                  member(To, Cells),
                  format(string(Text), "~d-~d", [From, To])
              ;   member(Text, Legals)
              ),
              (   provable(Game, Position, Text)
              ->  \+ memberchk(Text, Legals)
              ;   memberchk(Text, Legals)
              )
            ),
            Texts).

dashed(Game, Move, Text) :-
    notation(Game, Move, Written),
    split_string(Written, "-x>^", "", Parts),
    atomic_list_concat(Parts, -, Atom),
    atom_string(Atom, Text).
