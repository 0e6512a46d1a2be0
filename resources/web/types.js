// The shapes of what the host sends: see engine/presentation/screen.py and engine/web/.

/**
 * @typedef {number | null} Card  Null is face down.
 * @typedef {[x: number, y: number, width: number, height: number]} Rect
 * @typedef {{text: string, paper: string, ink: string, corner?: string, label?: string,
 *   icon?: string, trim?: string}} Face
 * @typedef {{x: number, y: number, width: number, fan: number, counted: boolean,
 *   captioned: boolean, mat: boolean, browsable: boolean, out_of_play: boolean}} Slot
 * @typedef {{width: number, height: number, slots: Record<string, Slot>,
 *   legends: Record<string, Rect>, held: Slot | null}} Plan
 * @typedef {{aspect: number, faces: Record<number, Face>, centre: Plan, seats: Plan[][],
 *   own: number | null, partner: number | null, hand_size: number}} Layout
 * @typedef {{cards?: Card[], size?: number, mark?: string, inviting?: boolean, hinted?: boolean,
 *   changed?: boolean, urgent?: boolean, caption?: string, stands_for?: string,
 *   name?: string}} Pile
 * @typedef {{stool: number, name: string, away: boolean, figure: {colour: number}}} Sitter
 * @typedef {{wins: number | null, match_score: number | null, head_start: string}} Badges
 * @typedef {[card: number, style: string]} TurnCard
 * @typedef {{sitter: Sitter, name: string, detail: string, tag: string, partner: string,
 *   sum: [value: number, text: string, final: boolean] | null, spin: number, won: boolean,
 *   next_up: boolean, last_turn: TurnCard[], badges: Badges, mood: string}} Seat
 * @typedef {{sitter: Sitter | null, badges: Badges, role: string, own: boolean}} Stool
 * @typedef {{text: string, enabled: boolean, due: boolean}} Button
 * @typedef {{effect: string, colour: string, icon: string, sound: string, piles: string[],
 *   cheering: number[], groaning: number[], on_landing: boolean}} Highlight
 * @typedef {{start: number, end: number, source?: string, target?: string, faces?: [Card, Card],
 *   sound?: string, banner?: string, highlight?: Highlight, lifted?: Record<string, Pile>,
 *   landed?: Record<string, Pile>}} Flight
 * @typedef {{rounds: number[][], round_winners: number[][], carried: number[],
 *   remarks: string[]}} Sheet
 * @typedef {[rank: number, name: string, result: string, figure: {colour: number}]} Standing
 * @typedef {{title: string, verdict: string, standings: Standing[], champions: string[]}} Match
 * @typedef {{headline: string, standings: Standing[], facts: string[],
 *   match: Match | null}} Result
 * @typedef {{id: number, name: string, colour: number, cards: TurnCard[], lines: string[],
 *   remarks: string[]}} Turn
 * @typedef {{text: string, logged: boolean, banner: boolean, turn: Turn | null}} News
 * @typedef {{played: number, heading: string, prompt: string, refusal: string, in_turn: boolean,
 *   piles: Record<string, Pile>, buttons: Record<string, Button>, inscription: [string, boolean],
 *   preview: [Card, string][], news: News[], flights: Flight[], sheet: Sheet | null,
 *   result: Result | null, match: Match | null,
 *   order: {now: string, next_up: string, clockwise: boolean}}} Screen
 * @typedef {{id: string, label: string, options?: {text: string, image?: string}[],
 *   value?: number, limits?: [number, number], question?: string, note?: string,
 *   disabled?: boolean, group?: string}} Control
 * @typedef {Record<string, string | number | boolean | null>} Rules
 * @typedef {{game: string, rules: Rules, most: number}} Saving
 * @typedef {{names: string[], text: string}} Latecomers
 * @typedef {{title: string, game: string, brief: string, rules: string, emblem: Face[],
 *   watchers: string, others: string[], playing: boolean, host: Control[], figure: Control[],
 *   saving: Saving | null, latecomers: Latecomers | null,
 *   seat: Control[], lessons: [string, string, (Face | null)[]][]}} Menu
 * @typedef {{countdown: number | null, turn: number | null,
 *   wait: [string, number] | null}} Timers
 * @typedef {{stool: number | null, stood_up: boolean, may_sit: boolean,
 *   missed: number | null}} Session
 * @typedef {[name: string, text: string, own: boolean]} Remark
 * @typedef {{screen: Screen, places: Place<Seat | Stool>[], layout?: Layout | null,
 *   fresh_deal?: boolean, menu?: Menu, session?: Session, timers?: Timers, said?: Remark,
 *   asking?: [number, string][], warning?: [string, string], refusal?: string}} Frame
 *   As it arrives, its screen lacks the unchanged fields, and unchanged places are null.
 * @typedef {{type: "frame", parts: Frame} | {type: "ask_name", invited: boolean}
 *   | {type: "wait", text: string} | {type: "end", text: string, retry: boolean}
 *   | {type: "ping"}} Message
 * @typedef {{lit: string, dark: string, line?: string, pattern?: string}} Finish
 * @typedef {{language: string, labels: Record<string, string>, bells: Record<string, string>,
 *   reactions: Record<string, [meaning: string, icon: string, mood: string]>,
 *   felts: Record<string, Finish>, backs: Record<string, Finish>,
 *   finishes: Record<string, string>, shirts: string[], longest_name: number,
 *   longest_remark: number}} Words
 */

/**
 * A seat or a stool, with its spoken name and its picture.
 * @template State
 * @typedef {{state: State, name: string, image: string}} Place
 */

export {};
