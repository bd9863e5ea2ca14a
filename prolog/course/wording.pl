:- module(course_wording, []).
:- use_module('../core/words', []).

/** <module> What a check says
*/

words:wording(endless, "no answer within the limit; look for a loop that never ends", []).
words:wording(too_much, "the answers are too many or too large to check", []).
words:wording(waits(Part), "this is checked once the part {part} is right", [part=[Part]]).
words:wording(unchecked, "this is checked only in hidden positions, when the work is marked", []).
words:wording(hidden(wrong, Place), "the answer is wrong in a hidden {place}", [place=Place]).
words:wording(hidden(endless, Place),
              "there is no answer within the limit in a hidden {place}", [place=Place]).
words:wording(hidden(error, Place), "there is an error in a hidden {place}", [place=Place]).
words:wording(wrong_truth(Goal, Given, Expected),
              "{goal} is {given}, but should be {expected}",
              [goal=Goal, given=Given, expected=Expected]).
words:wording(fails(Goal), "{goal} fails, but should have an answer", [goal=Goal]).
words:wording(complaint(Goal, Given, Text),
              "{goal} gives {given}, but {text}", [goal=Goal, given=Given, text=Text]).
words:wording(fails_test(Goal, Given, Test),
              "{goal} gives {given}, for which {test} does not hold",
              [goal=Goal, given=Given, test=Test]).
words:wording(breaks_test(Goal, Given, Fault),
              "{goal} gives {given}, which the check cannot use ({fault})",
              [goal=Goal, given=Given, fault=reason(Fault)]).
words:wording(thrifty(Predicate, Count),
              "{predicate} expands few enough positions, from all {count} positions",
              [predicate=Predicate, count=Count]).
words:wording(wasteful(Goal, Count, Enough, Most),
              "{goal} asks for the moves of {count} positions; {enough} are enough, and up to {most} would pass",
              [goal=Goal, count=Count, enough=Enough, most=Most]).
words:wording(unseen_effort(Goal),
              "the check cannot see what {goal} expands; use move/3", [goal=Goal]).
words:wording(agrees(Predicate, Count),
              "{predicate} is right in all {count} positions",
              [predicate=Predicate, count=Count]).
words:wording(answers_all(Predicate, Count),
              "{predicate} is right in every question ({count})", [predicate=Predicate, count=Count]).
words:wording(no_answer(Goal, Expected),
              "{goal} fails, but should give {expected}", [goal=Goal, expected=Expected]).
words:wording(wrong_answer(Goal, Given, Expected),
              "{goal} gives {given}, but should give {expected}",
              [goal=Goal, given=Given, expected=Expected]).
words:wording(not_worked_out(Goal, Given, Expected),
              "{goal} gives {given}, but should give {expected}; write is instead of = to work it out",
              [goal=Goal, given=Given, expected=Expected]).
words:wording(extra_answer(Goal, Given),
              "{goal} gives {given}, but should not", [goal=Goal, given=Given]).
words:wording(missing_answer(Goal, Expected),
              "{goal} should also give {expected}", [goal=Goal, expected=Expected]).
words:wording(same_rules(Count), "the game keeps the rules in every line of play ({count})", [count=Count]).
words:wording(after([], How), "at the start, {how}", [how=reason(How)]).
words:wording(after([First|More], How), "after {line}, {how}", [line=[First|More], how=reason(How)]).
words:wording(result(Is, Should), "in your game {is}, but by the rules {should}",
              [(is)=reason(game_result(Is)), should=reason(game_result(Should))]).
words:wording(game_result(goes_on), "play goes on", []).
words:wording(game_result(draw), "it is a draw", []).
words:wording(game_result(win(Player)), "{player} has won", [player=[Player]]).
words:wording(mover(Is, Should), "{is} is to move in your game, but it should be {should}",
              [(is)=[Is], should=[Should]]).
words:wording(moves(Extra, []), "your game should not allow {extra}", [extra=Extra]).
words:wording(moves([], Missing), "your game should also allow {missing}", [missing=Missing]).
words:wording(moves(Extra, Missing), "your game should allow {missing}, and not {extra}",
              [extra=Extra, missing=Missing]).
words:wording(takes(Percent, Opponent, Games),
              "your bot takes {percent}% of the points from {opponent} in {games} games",
              [percent=Percent, opponent=[Opponent], games=Games]).
words:wording(too_weak(Result, Target), "{result}, and {target}% would pass",
              [result=reason(Result), target=Target]).
words:wording(holds(zero_sum), "one player's gain is the other's loss", []).
words:wording(holds(colours), "both colours are judged alike", []).
words:wording(holds(material), "taking a piece raises the score", []).
words:wording(holds(kings), "a king is worth more than a man", []).
words:wording(holds(places), "it matters where the pieces stand", []).
words:wording(holds(advance), "a man does not lose by advancing", []).
words:wording(holds(own_work), "the evaluation is your own", []).
words:wording(backwards(Far, After, Near, Before),
              "a man is worth less the further it has gone: white gets {after} with its man on {far}, and {before} with it back on {near}",
              [far=Far, after=After, near=Near, before=Before]).
words:wording(copied_score,
              "this is the game's own score/3 over again; write an evaluation of your own", []).
words:wording(not_zero_sum(Players, Scores),
              "the scores for {players} are {scores}, but they should add up to 0",
              [players=Players, scores=Scores]).
words:wording(unlike_colours(White, Black),
              "white gets {white}, but with the board turned and the colours swapped, black gets {black}",
              [white=White, black=Black]).
words:wording(no_gain(Square, Before, After),
              "white gets {before}, and without the black piece on {square} it gets {after}, which is no more",
              [square=Square, before=Before, after=After]).
words:wording(no_crown(Square, Before, After),
              "white gets {before}, and with a king on {square} it gets {after}, which is no more",
              [square=Square, before=Before, after=After]).
words:wording(no_places,
              "all moves get the same score here, and no move without a capture or a crown changes the score anywhere",
              []).
words:wording(prunes(Scored, All),
              "it scores {scored} positions where minimax scores {all}", [scored=Scored, all=All]).
words:wording(prunes_moves(Opened, All),
              "it looks at the moves of {opened} positions where minimax looks at those of {all}",
              [opened=Opened, all=All]).
words:wording(remark(Reason),
              "{reason}; it could also cut off when Alpha equals Beta, and would then prune more",
              [reason=reason(Reason)]).
words:wording(unseen_search,
              "the value is right, but the check cannot see what is pruned; use move/3 and score/3", []).
words:wording(opens_too_many(Depth, Opened, Needed),
              "the value is right, but too little is pruned: at depth {depth} it looks at the moves of {opened} positions, and {needed} are enough",
              [depth=Depth, opened=Opened, needed=Needed]).
words:wording(no_pruning(Depth, Scored, Needed),
              "the value is right, but nothing is pruned: at depth {depth} it scores {scored} positions, and {needed} are enough",
              [depth=Depth, scored=Scored, needed=Needed]).
words:wording(little_pruning(Depth, Scored, Needed),
              "the value is right, but at depth {depth} it scores {scored} positions, and {needed} are enough; do both players cut off?",
              [depth=Depth, scored=Scored, needed=Needed]).
words:wording(not_the_moves(Given),
              "order/3 gives {given}, but should give each legal move once", [given=Given]).
words:wording(saves(Percent, Nodes, Plain),
              "alpha-beta visits {nodes} nodes instead of {plain}, which is {percent}%",
              [percent=Percent, nodes=Nodes, plain=Plain]).
words:wording(saves_little(Percent, Target, Nodes, Plain),
              "alpha-beta visits {percent}% of the nodes, and {target}% would pass; it is worst here, with {nodes} nodes in your order and {plain} without",
              [percent=Percent, target=Target, nodes=Nodes, plain=Plain]).
