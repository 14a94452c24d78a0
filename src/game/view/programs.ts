// The ground's shaders. They are compiled once for a context, and serve every landing.
import { Program } from "../gpu/program.js";
import { TEXTURES } from "./gl.js";
import { BAKE_FRAGMENT, BAKE_VERTEX } from "./shaders/bake.js";
import { GRADE_FRAGMENT, GRADE_VERTEX } from "./shaders/grade.js";
import { GROUND_VERTEX, groundFragment } from "./shaders/ground.js";
import * as sprites from "./shaders/sprites.js";

export type Programs = Record<"bake" | "shadows" | "reflections" | "outline" | "sprites" | "grade", Program> & {
  /** For dry squares and then wet ones, first in mild weather and then with snow or ice. */
  grounds: Program[];
};

const made = new WeakMap<WebGL2RenderingContext, Programs>();

function compile(gl: WebGL2RenderingContext): Programs {
  const program = (vertex: string, fragment: string): Program => new Program(gl, TEXTURES, vertex, fragment);
  return {
    bake: program(BAKE_VERTEX, BAKE_FRAGMENT),
    shadows: program(sprites.SHADOW_VERTEX, sprites.SHADOW_FRAGMENT),
    reflections: program(sprites.REFLECTION_VERTEX, sprites.REFLECTION_FRAGMENT),
    outline: program(sprites.OUTLINE_VERTEX, sprites.OUTLINE_FRAGMENT),
    sprites: program(sprites.SPRITE_VERTEX, sprites.SPRITE_FRAGMENT),
    grade: program(GRADE_VERTEX, GRADE_FRAGMENT),
    grounds: [false, true].flatMap((isWintry) =>
      [false, true].map((hasWater) => program(GROUND_VERTEX, groundFragment({ hasWater, isWintry }))),
    ),
  };
}

/** The first call starts them compiling in the background. */
export function programsOf(gl: WebGL2RenderingContext): Programs {
  if (!made.has(gl)) made.set(gl, compile(gl));
  return made.get(gl)!;
}

/** Resolves when they are all ready. Drawing before then waits for them, and freezes the page. */
export async function groundCompiled(gl: WebGL2RenderingContext): Promise<void> {
  for (const program of Object.values(programsOf(gl)).flat()) await program.compiled();
}
