:- module(parent_channel,
          [ open_channel/0,
            receive/1,                  % -Message
            capture_output/0,
            next_request/1,             % -Request
            postpone/1,                 % +Request
            answer/1,                   % +Answer
            tell_parent/1,              % +News
            give_up/1,                  % +What
            hurried/0
          ]).
:- use_module(library(prolog_stream)).
:- use_module('../core/limits').

/** <module> The sandboxed process's channel to its parent

Terms go over the standard streams. The user's code has no name for those:
what it prints is sent on as output(Text), up to a limit for each request.
*/

:- dynamic
    streams/2,
    postponed/1.

%!  open_channel is det.
open_channel :-
    current_input(In),
    current_output(Out),
    set_stream(In, encoding(utf8)),
    set_stream(Out, encoding(utf8)),
    prompt(_, ''),
    assertz(streams(In, Out)).

%!  receive(-Message) is det.
receive(Message) :-
    streams(In, _),
    !,
    read_term(In, Message, [double_quotes(string)]).

send(Message) :-
    streams(_, Out),
    !,
    format(Out, "~k.~n", [Message]),
    flush_output(Out).

%!  capture_output is det.
%   From now on, what this thread prints does not reach the standard streams.
capture_output :-
    open_prolog_stream(parent_channel, write, Stream, []),
    set_stream(Stream, buffer(line)),
    set_stream(Stream, alias(user_output)),
    set_stream(Stream, alias(user_error)),
    set_output(Stream).

stream_write(_, Text) :-
    limit_of(output, Limit),
    string_length(Text, Length),
    flag(sandbox_output, Before, Before + Length),
    (   Before + Length =< Limit
    ->  send(output(Text))
    ;   Before =< Limit
    ->  Left is Limit - Before,
        sub_string(Text, 0, Left, _, Start),
        string_concat(Start, "\n...\n", Last),
        send(output(Last))
    ;   true
    ).

stream_close(_).

%!  next_request(-Request) is det.
%   Waits for a request. A call to hurry that came too late is dropped.
next_request(Request) :-
    (   retract(postponed(Message))
    ->  true
    ;   thread_get_message(Message)
    ),
    (   Message == hurry
    ->  next_request(Request)
    ;   flag(sandbox_output, _, 0),
        Request = Message
    ).

%!  postpone(+Request) is det.
%   Request came while an answered one was still running. That one now gives no
%   further answer, and Request is the next.
postpone(Request) :-
    assertz(postponed(Request)).

%!  answer(+Answer) is det.
%   Ends a request with reply(Reply), fault(Where, What) or refused(Kind, Reason).
answer(Answer) :-
    flush_output,
    (   postponed(_)
    ->  true
    ;   send(answer(Answer))
    ).

%!  tell_parent(+News) is det.
tell_parent(News) :-
    send(news(News)).

%!  give_up(+What) is det.
%   Has the parent end this process, for the fault What. Any thread may call it.
give_up(What) :-
    send(give_up(What)).

%!  hurried is semidet.
%   The parent wants the best answer so far.
hurried :-
    thread_peek_message(hurry).
