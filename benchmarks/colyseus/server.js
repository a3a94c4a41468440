// A race as a developer would write it on Colyseus: the same checks and messages, in memory only.
// `node server.js PORT TICK_MS VARIANT PROTOCOL`

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

import "./page.js";
import { loadGame } from "../../client/games/index.js";
import { Game, deal, rankOf, rulesOf } from "../../client/rules/index.js";

const [port, tickMs, variant, protocol] = process.argv.slice(2);
const PING_MS = 10_000; // As ours. Its own default, 3 s, would cost it more.
const hidden = variant === "freecell" ? null : await loadGame(variant);

class Race extends Room {
  racers = new Map();
  changed = new Map();
  tick = null;

  onCreate(options) {
    this.deal = options.deal;
    // There is no schema state to patch: progress goes as one message, encoded once.
    this.setPatchRate(null);
    this.onMessage("start", () => this.start());
    this.onMessage("move", (client, message) => this.move(client, message));
    this.onMessage("ping", (client) => client.send("pong", { now: Date.now() }));
  }

  onJoin(client) {
    const game = hidden?.start(this.deal) ?? new Game(deal(this.deal, rulesOf(variant, 4)));
    const racer = { player: client.sessionId, game, time_ms: null };
    if (hidden) racer.seen = game.seen.length;
    else racer.dealt = blocks(game.board);
    racer.told = viewOf(racer);
    this.racers.set(client.sessionId, racer);
  }

  start() {
    this.startsAt = Date.now();
    const [{ game }] = this.racers.values();
    const cards = hidden ? { shown: game.seen } : { columns: game.board.columns };
    this.broadcast("started", { race: { id: this.roomId, ...cards } });
  }

  move(client, { race, n, from, to, count }) {
    const racer = this.racers.get(client.sessionId);
    const { game, told } = racer;
    if (race !== this.roomId || n !== game.actions.length + 1) return;
    try {
      game.apply({ type: "move", from, to, count });
    } catch (error) {
      client.send("rejected", { race, n, code: error.code, message: error.message });
      return;
    }
    if (hidden) {
      const shown = game.seen.slice(racer.seen);
      racer.seen += shown.length;
      client.send("ack", { race, n, shown });
    } else client.send("ack", { race, n });
    const view = viewOf(racer);
    if (view.home !== told.home || view.progress !== told.progress) {
      this.changed.set(racer.player, (racer.told = view));
      this.tick ??= setTimeout(() => this.tellProgress(), Number(tickMs));
    }
    if (game.won) this.finish(racer);
  }

  finish(racer) {
    racer.time_ms = Date.now() - this.startsAt;
    const racers = [...this.racers.values()];
    if (racers.some((each) => each.time_ms === null)) return;
    this.tellProgress();
    const results = racers
      .sort((one, other) => one.time_ms - other.time_ms)
      .map(({ player, game, time_ms }, index) => {
        return { player, place: index + 1, home: game.home, moves: game.moves, time_ms };
      });
    this.broadcast("results", { race: this.roomId, results });
  }

  tellProgress() {
    clearTimeout(this.tick);
    this.tick = null;
    if (!this.changed.size) return;
    this.broadcast("progress", { race: this.roomId, racers: [...this.changed.values()] });
    this.changed.clear();
  }
}

function viewOf({ player, game, dealt }) {
  if (protocol === "1") return { player, home: game.home };
  if (hidden || game.won) return { player, home: game.home, progress: game.progress ?? 100 };
  const gone = Math.max(0, dealt - blocks(game.board));
  return { player, home: game.home, progress: Math.floor((gone * 99) / Math.max(1, dealt)) };
}

// In plain loops, as a server would have it. The page's own count is written for brevity.
function blocks({ columns }) {
  let count = 0;
  for (const cards of columns) {
    for (let i = 1; i < cards.length; i++) if (rankOf(cards[i]) > rankOf(cards[i - 1])) count++;
  }
  return count;
}

const transport = new WebSocketTransport({ pingInterval: PING_MS });
const server = new Server({ transport, greet: false });
server.define("race", Race);
await server.listen(Number(port), "127.0.0.1");
console.log("listening");
