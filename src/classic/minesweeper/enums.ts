export const TurnOperation = {
  Unknown: "Unknown",
  Quit: "Quit",
  Expose: "Expose",
  Flag: "Flag",
  Unflag: "Unflag",
} as const;
export type TurnOperation = keyof typeof TurnOperation;

export const TurnResult = {
  InvalidCellSelected: "InvalidCellSelected",
  UnknownError: "UnknownError",
  CellIsAlreadyExposed: "CellIsAlreadyExposed",
  CellIsAlreadyFlagged: "CellIsAlreadyFlagged",
  CellIsNotFlagged: "CellIsNotFlagged",
  CellExposed: "CellExposed",
  CellFlagged: "CellFlagged",
  CellUnflagged: "CellUnflagged",
  PlayerLoses: "PlayerLoses",
  PlayerWins: "PlayerWins",
} as const;
export type TurnResult = keyof typeof TurnResult;

export const GameResult = {
  PlayerWins: "PlayerWins",
  PlayerLoses: "PlayerLoses",
  PlayerQuits: "PlayerQuits",
  GameAborted: "GameAborted",
} as const;
export type GameResult = keyof typeof GameResult;
