"""OpenSpiel as a separate process: a line of JSON in, a line of JSON out.

Runs in the peers' own environment, and imports nothing of Clauseboard.
"""

import json
import sys
import time

import pyspiel

NAMES = {"connect_four": "connect_four", "reversi": "othello", "kalah": "mancala"}


def actions(game, state):
    """The legal actions, by the text that Clauseboard has for them."""
    texts = {
        "connect_four": lambda action: str(action + 1),
        "reversi": state.action_to_string,
        "kalah": lambda action: str(action % 7),
    }
    return {texts[game](action): action for action in state.legal_actions()}


def view(game, state):
    """The mover's number and moves, or the winner's number."""
    if not state.is_terminal():
        return {"turn": state.current_player(), "moves": sorted(actions(game, state))}
    return {"winner": state.returns().index(1) if 1 in state.returns() else None}


def main():
    for number, line in enumerate(sys.stdin):
        request = json.loads(line)
        name = request["game"]
        game = pyspiel.load_game(NAMES[name])
        state, views = game.new_initial_state(), []
        for move in request["moves"]:
            views.append(view(name, state))
            if move not in views[-1].get("moves", ()):
                break
            state.apply_action(actions(name, state)[move])
        answer, start = [*views, view(name, state)], time.perf_counter()
        if "seconds" in request:
            bot = pyspiel.MCTSBot(
                game,
                pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=number),
                uct_c=2,
                max_simulations=10**9,
                max_memory_mb=1000,
                solve=True,
                seed=number,
                verbose=False,
                max_wall_clock_time=request["seconds"],
            )
            chosen = bot.step(state)
            answer = next(text for text, action in actions(name, state).items() if action == chosen)
        print(json.dumps({"answer": answer, "seconds": time.perf_counter() - start}), flush=True)


if __name__ == "__main__":
    main()
