// The shapes of what the host sends: see engine/presentation/screen.py and engine/web/.

/**
 * @typedef {number | null} Card  Null is face down.
 * @typedef {[x: number, y: number, width: number, height: number]} Rect
 * @typedef {{text: string, paper: string, ink: string, corner?: string, label?: string,
 *   icon?: string, trim?: string}} Face
 * @typedef {{x: number, y: number, width: number, fan: number, counted: boolean,
 *   captioned: boolean, mat: boolean, browsable: boolean, out_of_play: boolean}} Slot
 * @typedef {{width: number, height: number, slots: Record<string, Slot>,
 *   legends: Record<string, Rect>, inscription: Rect | null}} Plan
 * @typedef {{aspect: number, faces: Record<number, Face>, centre: Plan, seats: Plan[][],
 *   own: number | null, hand_size: number}} Layout
 * @typedef {{cards?: Card[], size?: number, mark?: string, inviting?: boolean, hinted?: boolean,
 *   caption?: string, stands_for?: string, name?: string}} Pile
 * @typedef {{stool: number, name: string, ready: boolean, away: boolean,
 *   figure: {colour: number}}} Sitter
 * @typedef {{sitter: Sitter, name: string, detail: string, tag: string, sum: [number, string, boolean] | null,
 *   spin: number, won: boolean}} Seat
 * @typedef {{sitter: Sitter | null, role: string, own: boolean}} Stool
 * @typedef {{name: string, image: string}} Place  A seat's or a stool's spoken name and picture.
 * @typedef {{text: string, enabled: boolean, due: boolean}} Button
 * @typedef {{start: number, end: number, source?: string, target?: string, faces?: [Card, Card],
 *   sound?: string, banner?: string, lifted?: Record<string, Pile>,
 *   landed?: Record<string, Pile>}} Flight
 * @typedef {{rounds: number[][], round_winners: number[][], carried: number[],
 *   remarks: string[]}} Sheet
 * @typedef {{headline: string, standings: [number, string, string, {colour: number}][]}} Result
 * @typedef {{text: string, logged: boolean, banner: boolean}} News
 * @typedef {{played: number, heading: string, prompt: string, refusal: string, in_turn: boolean,
 *   piles: Record<string, Pile>, seats: Seat[], stools: Stool[],
 *   buttons: Record<string, Button>, inscription: [string, boolean],
 *   preview: [Card, string][], news: News[], flights: Flight[], sheet: Sheet | null,
 *   result: Result | null}} Screen
 * @typedef {{id: string, label: string, options?: {text: string, image?: string}[],
 *   value?: number, limits?: [number, number], question?: string, note?: string,
 *   disabled?: boolean, group?: string}} Control
 * @typedef {Record<string, string | number | boolean | null>} Rules
 * @typedef {{game: string, rules: Rules, most: number}} Saving
 * @typedef {{names: string[], text: string}} Latecomers
 * @typedef {{title: string, game: string, brief: string, rules: string, emblem: Face[],
 *   watchers: string, playing: boolean, host: Control[], figure: Control[],
 *   saving: Saving | null, latecomers: Latecomers | null,
 *   seat: Control[], lessons: [string, string, (Face | null)[]][]}} Menu
 * @typedef {{countdown: number | null, turn: number | null,
 *   wait: [string, number] | null}} Timers
 * @typedef {{stool: number | null, stood_up: boolean, missed: number | null}} Session
 * @typedef {{screen: Screen, layout?: Layout | null, fresh_deal?: boolean, places?: Place[],
 *   menu?: Menu, session?: Session, timers?: Timers, said?: [string, string],
 *   asking?: [number, string][], warning?: [string, string], refusal?: string}} Frame
 * @typedef {{type: "frame", parts: Frame} | {type: "ask_name", invited: boolean}
 *   | {type: "wait", text: string} | {type: "end", text: string, retry: boolean}
 *   | {type: "ping"}} Message
 * @typedef {{language: string, labels: Record<string, string>, bells: Record<string, string>,
 *   reactions: Record<string, string>, shirts: string[], longest_name: number,
 *   longest_remark: number}} Words
 */

export {};
