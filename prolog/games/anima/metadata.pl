:- module(anima_metadata,
          [ title/2,                    % ?Game, -Text
            pdn/2                       % ?Game, ?Fact
          ]).

/** <module> What the sizes of Anima Trio are called, in menus and in files
*/

%!  title(?Game, -Text) is nondet.
title(anima,         "Anima Trio").
title('anima-quick', "Anima Trio (quick)").
title('anima-mini',  "Anima Trio (mini)").

%!  pdn(?Game, ?Fact) is nondet.
%   api/game.pl says what each Fact means.
pdn(anima,         names([anima, animatrio])).
pdn('anima-quick', names([animaquick, animatrioquick])).
pdn('anima-mini',  names([animamini, animatriomini])).
