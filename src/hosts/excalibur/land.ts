// The one system that puts living land into an Excalibur scene: its clock, its ground and an entity for each object.
import {
  type Actor,
  Component,
  Entity,
  type Graphic,
  GraphicsComponent,
  type Scene,
  TransformComponent,
  Vector,
  type World,
} from "excalibur";
import {
  type Area,
  EcosphereError,
  type LocalFrame,
  localFrame,
  MOST_RADIUS_M,
  type Place,
  type Planet,
  type Resource,
} from "../../index.js";
import { checkRange } from "../../errors.js";
import { twinSink, type TwinSink } from "../twins.js";
import { type WorldClockOptions, WorldClockSystem } from "./clock.js";
import { Ground } from "./ground.js";

/** The ground is painted a point to 8 pixels, and has no detail under 0.1 m. */
const PIXELS_PER_METRE = { least: 1, most: 80 };
/** Objects this far outside the view are kept, since a tall one reaches into it. */
const MARGIN_M = 12;

/** Objects lie under actors of the default z, the southern ones in front. */
const underActors = ({ y }: Vector): number => -1 + y * 1e-9;

/** How land appears in a scene. */
export interface LandOptions extends WorldClockOptions {
  /**
   * The graphic for an object at full size, or undefined to leave it out. It is asked again at each change, so keep your graphics
   * and hand them out again. `source` is the object's own entity in `planet.world`, where `Growth` holds its season.
   */
  graphic(resource: Resource, source: number): Graphic | undefined;
  /** Your own actor for an object, such as one with a collider. Objects without one are plain entities, which cost less. */
  actor?(resource: Resource): Actor | undefined;
  /** The place at the scene's (0, 0), from which x runs east and y south. The default is `planet.findLandfall()`. */
  origin?: Place;
  /** From 1 to 80. The default is 16. */
  pixelsPerMetre?: number;
  /** How far from the camera objects are kept. The default covers the view as it is when the system starts. */
  radiusM?: number;
  /** The point of a graphic that stands on the ground. The default is the middle of its lower edge. */
  anchor?: Vector;
  /** An object's z. The default is about −1, with southern objects in front. */
  z?(position: Vector, resource: Resource): number;
  /** False leaves the ground and its water for you to draw. */
  ground?: boolean;
}

/** On the entity of every object that a `LandSystem` shows. */
export class ResourceComponent extends Component {
  /** The object as of its last change. */
  resource: Resource;

  constructor(resource: Resource) {
    super();
    this.resource = resource;
  }
}

/** Keeps a planet's time, and fills a scene around its camera with the ground and the objects on it. */
export class LandSystem extends WorldClockSystem {
  /** The flat map that the scene shows. */
  readonly frame: LocalFrame;
  readonly pixelsPerMetre: number;
  private readonly options: LandOptions;
  private shown: { scene: Scene; sink: TwinSink<Entity>; area: Area; ground?: Ground } | undefined;

  constructor(planet: Planet, options: LandOptions) {
    super(planet, options);
    if (typeof options?.graphic !== "function") {
      throw new EcosphereError("invalid-argument", "graphic must be a function that gives an object's graphic.");
    }
    const { origin = planet.findLandfall(), pixelsPerMetre = 16, radiusM = MOST_RADIUS_M } = options;
    this.options = options;
    this.frame = localFrame(origin);
    this.pixelsPerMetre = checkRange("pixelsPerMetre", pixelsPerMetre, PIXELS_PER_METRE.least, PIXELS_PER_METRE.most);
    checkRange("radiusM", radiusM, 1, MOST_RADIUS_M);
  }

  /** The place at a position in the scene. */
  placeAt({ x, y }: Vector): Place {
    return this.frame.toPlace({ eastM: x / this.pixelsPerMetre, northM: -y / this.pixelsPerMetre });
  }

  /** Where a place lies in the scene. */
  positionOf(place: Place): Vector {
    const { eastM, northM } = this.frame.toLocal(place);
    return new Vector(eastM * this.pixelsPerMetre, -northM * this.pixelsPerMetre);
  }

  /** The entity that shows an object, by its id. */
  entityOf(id: string): Entity | undefined {
    return this.shown?.sink.twinOf(id);
  }

  override onInitialize(_world: World, scene: Scene): void {
    const { planet, frame, pixelsPerMetre, options } = this;
    const { drawWidth, drawHeight } = scene.engine.screen;
    const viewM = Math.hypot(drawWidth, drawHeight) / 2 / pixelsPerMetre;
    const radiusM = options.radiusM ?? Math.min(MOST_RADIUS_M, viewM + MARGIN_M);
    const sink = this.sinkInto(scene);
    const area = planet.watch(this.placeAt(scene.camera.pos), { radiusM, sink });
    const ground = options.ground === false ? undefined : new Ground(scene, planet, frame, pixelsPerMetre);
    this.shown = { scene, sink, area, ground };
  }

  /** Time, objects and ground may each take up to `budgetMs`. */
  override onUpdate(): void {
    super.onUpdate();
    const { scene, area, ground } = this.shown!;
    area.moveToward(this.placeAt(scene.camera.pos), this.budgetMs);
    ground?.cover(performance.now() + this.budgetMs);
  }

  /** Excalibur calls this when the system is removed. It takes away everything that the system added. */
  override dispose(): void {
    this.shown?.area.close();
    this.shown?.ground?.clear();
    this.shown = undefined;
  }

  private sinkInto(scene: Scene): TwinSink<Entity> {
    const { options } = this;
    return twinSink<Entity, Graphic>({
      lookOf: (resource, source) => options.graphic(resource, source),
      create: (resource) => {
        const entity: Entity =
          options.actor?.(resource) ?? new Entity([new TransformComponent(), new GraphicsComponent()], resource.profile);
        entity.addComponent(new ResourceComponent(resource));
        entity.get(TransformComponent).pos = this.positionOf(resource.place);
        entity.get(GraphicsComponent).anchor = options.anchor?.clone() ?? new Vector(0.5, 1);
        scene.add(entity);
        return entity;
      },
      show(entity, graphic, resource) {
        const transform = entity.get(TransformComponent);
        transform.scale = new Vector(resource.scale, resource.scale);
        transform.z = options.z?.(transform.pos, resource) ?? underActors(transform.pos);
        entity.get(GraphicsComponent).use(graphic);
        entity.get(ResourceComponent).resource = resource;
      },
      exists: (entity) => !entity.isKilled,
      destroy: (entity) => entity.kill(),
    });
  }
}
