:- module(checkers_metadata,
          [ title/2,                    % ?Rules, -Text
            pdn/2                       % ?Rules, ?Fact
          ]).

/** <module> What the two checkers games are called, in menus and in files
*/

%!  title(?Rules, -Text) is nondet.
title(hunting, "Hunting").
title(english, "English checkers").

%!  pdn(?Rules, ?Fact) is nondet.
%   api/game.pl says what each Fact means.
pdn(_,       draughts).
pdn(hunting, names([hunting])).
pdn(english, names([english, american, british, anglo, us, usa, straight, checkers])).
pdn(english, game_type(21)).
pdn(english, untagged).
