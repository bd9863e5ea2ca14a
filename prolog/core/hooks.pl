:- module(hooks,
          [ hook/2                      % ?Goal, ?Form
          ]).

/** <module> All that a game may say about itself

The nine predicates of game.pl, and the optional _hooks_. Each has the game as its
first argument.
*/

%!  hook(?Goal, ?Form) is nondet.
%   A built-in game just defines Goal. Form says how a game file does:
%
%     - `protocol` or `bare`: as it stands.
%     - `puzzle`: as it stands, in a game for one player.
%     - `prefixed`: with `game:` before it. So a helper that happens to have the
%       same name stays a helper. A new hook is of this form, or `internal`.
%     - `internal`: not at all.
%
%   docs/own-game.md has all but the internal ones.

hook(start(_Game, _Position),                     protocol).
hook(move(_Game, _Position, _Move, _Next),        protocol).
hook(to_move(_Game, _Position, _Player),          protocol).
hook(players(_Game, _Position, _Players),         protocol).
hook(outcome(_Game, _Position, _Outcome),         protocol).
hook(evaluate(_Game, _Position, _Player, _Score), protocol).
hook(notation(_Game, _Move, _Text),               protocol).
hook(position_text(_Game, _Position, _Text),      protocol).
hook(read_position(_Game, _Text, _Position),      protocol).

% Playing.
hook(start(_Game, _Players, _Position),         prefixed). % the start for a choice of players
hook(read_move(_Game, _Position, _Text, _Move), prefixed). % reads leniently, or refuses by rule
hook(diagram(_Game, _Position, _Text),          bare).     % the board as text

% Draws that depend on the past: see referee.pl.
hook(start_clock(_Game, _Position, _Clock),           prefixed). % what is counted, before any move
hook(clock(_Game, _Position, _Next, _Clock0, _Clock), prefixed). % and after one more
hook(drawn(_Game, _Times, _Clock, _Reason),           prefixed). % the position stands so many Times
hook(recall(_Game, _Plies),                           prefixed). % how much history searches want

% Dice: see dice.pl.
hook(weight(_Game, _Position, _Move, _Weight), prefixed). % of a roll; 1 without it
hook(roller(_Game, _Position, _Player),        prefixed). % whose roll it is
hook(dice(_Game),                              internal). % the game has some

% Searching.
hook(level(_Game, _Level, _Algorithm, _Options),    bare).     % weakest first
hook(preset(_Game, _Algorithm, _Options),           prefixed). % when given no depth and no time
hook(with_turn(_Game, _Position, _Player, _Turned), prefixed). % see search/games/brs.pl
hook(promising(_Game, _Position, _Move, _Next),     prefixed). % see search/games/narrow.pl
hook(unjams(_Game, _Position, _Clock, _Move),       prefixed). % likewise
hook(noisy(_Game, _Position, _Move),                prefixed). % see search/games/expert.pl
hook(fast_perft(_Game, _Position, _Depth, _Count),  prefixed). % a faster way to count
hook(algorithm(_Game, _Algorithm, _File, _Traits),  internal). % its own, as in catalogue.pl
hook(listed_moves(_Game, _Position, _Children),     internal). % see all_moves/3
hook(no_evaluation(_Game),                          internal). % evaluate/4 always gives 0
hook(exact(_Game, _Position, _Value),               internal). % solved already: see below

% The Value of an exact position is the mover's: won(Plies), lost(Plies) or
% `drawn`, with best play and without the draws that depend on the past.

% Puzzles: see search/paths/puzzle.pl.
hook(cost(_Game, _Position, _Move, _Cost), puzzle).   % 1 without it
hook(estimate(_Game, _Position, _Cost),    puzzle).   % of the rest of the way; 0 without it
hook(direct(_Game, _Module, _Guard),       internal). % see search/paths/fast_frontier.pl

% Reviewing: see review/review.pl.
hook(review(_Game, _Options, _Lead), prefixed). % the search, and the score of a clear lead
hook(unit(_Game, _Points, _Name),    prefixed). % what scores are shown in

% The board: see board.pl.
hook(cell(_Game, _Cell, _X, _Y, _Zone),            prefixed). % each cell, its place and its kind
hook(piece(_Game, _Position, _Piece),              prefixed). % piece(Cell, Owner, Kind, Flags)
hook(hops(_Game, _Position, _Move, _Hops),         prefixed). % a move, click by click
hook(clicks(_Game, _Position, _Move, _Cells),      prefixed). % the same, by its cells alone
hook(look(_Game, _Look),                           prefixed). % how the window draws it
hook(link(_Game, _Cell1, _Cell2, _Label),          prefixed). % a road, for the look `map`
hook(compulsory(_Game, _Position, _Cells),         prefixed). % one of these pieces must move
hook(progress(_Game, _Position, _Player, _Share),  prefixed). % from 0 to 1, for a bar
hook(refusal(_Game, _Position, _Cells, _Reason),   internal). % why no move begins so
hook(prompt(_Game, _Stage, _Words),                prefixed). % for the status line: see below
hook(called(_Game, _Player, _Name),                prefixed). % a side's name in the window
hook(extras(_Game, _Position, _Dict),              internal). % what else its own look draws
hook(march(_Game, _Position, _Start, _Goal, _Stage, _Result), internal). % see api/board.pl
hook(pointed(_Game, _Position, _Cell, _Reason),    internal). % likewise
hook(tutorial(_Game, _Lesson),                     internal). % likewise

% The Stage of a prompt is `must_move` (a compulsory piece), `must_go_on` or
% `may_go_on` (in the middle of a move), or `must_pass`; or `new_game`, for the
% menu. Where one person plays the first side against the computer, the window
% also uses `your_turn`, `thinking`, `won` and `lost`, and the names of called/3.

% Setting up.
hook(seats(_Game, _Seats),                      internal). % for each, the sides that may sit there
hook(either_starts(_Game),                      internal). % by start/3
hook(kinds(_Game, _Kinds),                      internal). % of pieces, for the editor
hook(settable(_Game, _Flag, _Kind, _Words),     internal). % a flag that the editor may set
hook(pieces_text(_Game, _Turn, _Pieces, _Text), internal). % the position with these pieces

% Words.
hook(title(_Game, _Text),                        prefixed).
hook(help(_Game, _Heading, _Text),               prefixed). % Text may be a list of sentences
hook(query(_Game, _About, _Query),               prefixed). % an example for the query panel
hook(says(_Game, _Goal, _Holds, _Fails, _Items), prefixed). % see explain/why/plain_guide.pl
hook(wording(_Game, _Reason, _Template, _Items), internal). % a file's own words:wording/3
hook(page(_Game, _Heading, _Title),              internal). % a page of help begins here
hook(picture(_Game, _Heading, _Picture),         internal). % see api/game.pl
hook(guide(_Game, _File),                        internal). % see explain/why/why.pl

% What bots and queries may call: see sandbox/vocabulary.pl.
hook(helper(_Game, _QualifiedGoal), internal).
hook(query_helper(_Game, _File, _Goal), internal). % for queries alone

% For variants: see reload_base.pl and rule_unchanged.pl.
hook(files(_Game, _Rules, _Others),            internal).
hook(switch(_Game, _Switch, _Setting),         internal).

% A file that the game needs is missing or damaged. Look is `thorough`, or `so_far`.
hook(flaw(_Game, _Look, _Reason), internal).

% Records: see api/game.pl and replay.pl.
hook(pdn(_Game, _Fact),                                 internal).
hook(quick_move(_Game, _Position, _Text, _Move, _Next), internal). % the usual texts, read fast
hook(mended(_Game, _Text, _Mended, _Reasons),           internal). % a record's position, put right
hook(joined(_Game, _Reason, _Text, _More, _Longer),     internal). % two texts are one move
