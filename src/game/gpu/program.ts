// A pair of shaders with its uniforms, for the globe and the ground alike.
import { gpuIdle, pause } from "./waiting.js";

/** Numbers by the name of their uniform: a float, a vector, a 3 × 3 matrix, or an array of one of these. */
export type Uniforms = Record<string, number | readonly number[]>;

type Setter = (value: Float32List) => void;

const COMPILE_POLL_MS = 10;

function setterOf(gl: WebGL2RenderingContext, type: number, location: WebGLUniformLocation | null): Setter | undefined {
  if (type === gl.FLOAT) return (value) => gl.uniform1fv(location, value);
  if (type === gl.FLOAT_VEC2) return (value) => gl.uniform2fv(location, value);
  if (type === gl.FLOAT_VEC3) return (value) => gl.uniform3fv(location, value);
  if (type === gl.FLOAT_VEC4) return (value) => gl.uniform4fv(location, value);
  return type === gl.FLOAT_MAT3 ? (value) => gl.uniformMatrix3fv(location, false, value) : undefined;
}

/** It compiles in the background. Using it before it has been `compiled` waits for that, and freezes the page. */
export class Program {
  private readonly handle: WebGLProgram;
  private readonly shaders: WebGLShader[];
  private setters: Map<string, Setter> | undefined;

  /** Each of `samplers` reads the texture unit of its own index. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly samplers: readonly string[],
    vertexSource: string,
    fragmentSource: string,
  ) {
    this.handle = gl.createProgram();
    this.shaders = [this.attach(gl.VERTEX_SHADER, vertexSource), this.attach(gl.FRAGMENT_SHADER, fragmentSource)];
    gl.linkProgram(this.handle);
  }

  async compiled(): Promise<void> {
    const { gl, handle } = this;
    if (this.setters) return;
    const parallel = gl.getExtension("KHR_parallel_shader_compile");
    while (parallel && gl.getProgramParameter(handle, parallel.COMPLETION_STATUS_KHR) === false) await pause(COMPILE_POLL_MS);
    await gpuIdle(gl);
    this.setters ??= this.findUniforms();
  }

  /** Makes it current, and sets those of the uniforms that it has. */
  use(uniforms: Uniforms): void {
    this.setters ??= this.findUniforms();
    this.gl.useProgram(this.handle);
    for (const name in uniforms) {
      const value = uniforms[name];
      this.setters.get(name)?.(typeof value === "number" ? [value] : (value as number[]));
    }
  }

  /** Sets one uniform, while it is current. */
  set(name: string, value: Float32List): void {
    this.setters!.get(name)?.(value);
  }

  dispose(): void {
    this.gl.deleteProgram(this.handle);
    for (const shader of this.shaders) this.gl.deleteShader(shader);
  }

  private attach(type: number, source: string): WebGLShader {
    const { gl } = this;
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(this.handle, shader);
    return shader;
  }

  private findUniforms(): Map<string, Setter> {
    const { gl, handle } = this;
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) {
      const logs = [...this.shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(handle)];
      throw new Error(`A shader did not compile: ${logs.join(" ")}`);
    }
    gl.useProgram(handle);
    const setters = new Map<string, Setter>();
    for (let index = 0, count = gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS); index < count; index++) {
      const { name, type } = gl.getActiveUniform(handle, index)!;
      const location = gl.getUniformLocation(handle, name);
      const setter = setterOf(gl, type, location);
      if (setter) setters.set(name.replace("[0]", ""), setter);
      else if (this.samplers.includes(name)) gl.uniform1i(location, this.samplers.indexOf(name));
    }
    return setters;
  }
}
