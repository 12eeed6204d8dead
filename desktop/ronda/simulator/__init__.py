"""A simulated board that boots the real firmware."""

from ronda.simulator.boards import BOARDS, UNKNOWN_BOARD, Board
from ronda.simulator.simulator import Simulator

__all__ = ["BOARDS", "UNKNOWN_BOARD", "Board", "Simulator"]
