// A race as a developer would write it on Colyseus: the same checks and messages, in memory only.
// `node server.js PORT TICK_MS`

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

import "./page.js";
import { Game, deal, rulesOf } from "../../client/rules/index.js";

const [port, tickMs] = process.argv.slice(2).map(Number);
const PING_MS = 10_000; // As ours. Its own default, 3 s, would cost it more.

class Race extends Room {
  racers = new Map();
  changed = new Map();

  onCreate(options) {
    this.opening = deal(options.deal, rulesOf("freecell", 4));
    // There is no schema state to patch: progress goes as one message, encoded once.
    this.setPatchRate(null);
    this.setSimulationInterval(() => this.tellProgress(), tickMs);
    this.onMessage("start", () => this.start());
    this.onMessage("move", (client, message) => this.move(client, message));
  }

  onJoin(client) {
    const game = new Game(this.opening);
    this.racers.set(client.sessionId, { player: client.sessionId, game, time_ms: null });
  }

  start() {
    this.startsAt = Date.now();
    this.broadcast("started", { race: { id: this.roomId, columns: this.opening.columns } });
  }

  move(client, { race, n, from, to, count }) {
    const racer = this.racers.get(client.sessionId);
    const { player, game } = racer;
    if (race !== this.roomId || n !== game.actions.length + 1) return;
    const before = game.home;
    try {
      game.apply({ type: "move", from, to, count });
    } catch (error) {
      client.send("rejected", { race, n, code: error.code, message: error.message });
      return;
    }
    client.send("ack", { race, n });
    if (game.home !== before) this.changed.set(player, { player, home: game.home });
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
    if (!this.changed.size) return;
    this.broadcast("progress", { race: this.roomId, racers: [...this.changed.values()] });
    this.changed.clear();
  }
}

const transport = new WebSocketTransport({ pingInterval: PING_MS });
const server = new Server({ transport, greet: false });
server.define("race", Race);
await server.listen(port, "127.0.0.1");
console.log("listening");
