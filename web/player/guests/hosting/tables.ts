/** What guests are admitted to: a journey, or the set-up of one, whose engine may not even have started. */
import { computed, type ReadonlySignal } from "@preact/signals";
import type {
  GuestView,
  OfferView,
  Seating,
  SeatingView,
  Wish,
  WorldCard,
} from "../../../generated/protocol";
import type { Playthrough } from "../../play/playthrough";
import type { Cast } from "../../setup/CastFields";
import { keepRoom, keptRoom, setUpOf } from "../keptRooms";

export interface Table {
  /** Whose kept room it is. */
  readonly owner: string;
  readonly world: string;
  readonly playthrough?: Playthrough;
  /** Unknown until the engine has opened the journey, and once a set-up has become one. */
  readonly company: ReadonlySignal<
    { order: SeatingView["order"]; guests: GuestView[]; offer: OfferView } | undefined
  >;
  arrange(order: SeatingView["order"]): Promise<void>;
  admit(guest: string, name: string, wish: Wish): Promise<void>;
  remove(guest: string): Promise<void>;
}

export function journeyTable(playthrough: Playthrough): Table {
  return {
    owner: playthrough.id,
    world: playthrough.screen.peek()?.card.world_id ?? "",
    playthrough,
    company: computed(() => {
      const shared = playthrough.shared.value;
      const { order = "free" } = playthrough.screen.value?.seating ?? {};
      // The host's own screen is drawn a moment after the guests' are sent.
      const guests = Object.values(shared?.screens ?? {})[0]?.seating?.guests ?? [];
      return shared && { order, guests, offer: shared.offer };
    }),
    arrange: (order) => playthrough.order({ type: "arrange", order }),
    admit: (guest, name, wish) => playthrough.order({ type: "admit", guest, name, wish }),
    remove: (guest) => playthrough.order({ type: "remove_guest", guest }),
  };
}

/** The engine's limit, which it would otherwise apply only at Begin. */
const MOST_GUESTS = 24;

export function setUpTable(world: WorldCard, cast: ReadonlySignal<Cast>): Table {
  const owner = setUpOf(world.id);
  const seats = () => keptRoom(owner).value?.early?.seats ?? [];
  const without = (guest: string) => seats().filter((seat) => seat.guest !== guest);
  const change = async (changes: Seating) => {
    const room = keptRoom(owner).value;
    if (room) keepRoom(owner, { ...room, early: { ...room.early, ...changes } });
  };
  return {
    owner,
    world: world.id,
    company: computed(() => {
      if (!keptRoom(owner).value) return undefined;
      const { party = [], mature } = cast.value;
      const taken = [...party, ...seats().map(({ wish }) => wish?.character)].map((one) => one?.entity);
      const characters = world.setup.characters.filter(
        (one) => (mature || !one.mature) && !(one.entity && taken.includes(one.entity)),
      );
      return {
        order: keptRoom(owner).value?.early?.order ?? "free",
        guests: seats().map(({ guest, name, wish }) => ({
          id: guest,
          name,
          member: "",
          joining: wish?.part !== "watch",
        })),
        offer: { title: world.title, characters, members: [] },
      };
    }),
    arrange: (order) => change({ order }),
    async admit(guest, name, wish) {
      if (without(guest).length >= MOST_GUESTS)
        throw new Error(`A table has room for ${MOST_GUESTS} guests. Remove one first.`);
      await change({ seats: [...without(guest), { guest, name, wish }] });
    },
    remove: (guest) => change({ seats: without(guest) }),
  };
}
