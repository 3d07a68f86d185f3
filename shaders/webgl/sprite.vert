#version 300 es
// The GLSL twin of shaders/draw/quad.wgsl. A sprite is four texels, in the order of the fields of Sprite.

uniform highp sampler2D sprites;
uniform mat4 matrix;
uniform int first;
uniform int end;
uniform int quadsPerBatch;

out vec2 uv;
out vec4 colour;

void main() {
  int index = first + gl_InstanceID * quadsPerBatch + gl_VertexID / 4;
  int perRow = textureSize(sprites, 0).x / 4;
  ivec2 at = ivec2(index % perRow * 4, index / perRow);
  vec4 place = texelFetch(sprites, at, 0);
  vec4 cell = texelFetch(sprites, at + ivec2(1, 0), 0);
  float breadth = texelFetch(sprites, at + ivec2(3, 0), 0).x;

  vec2 unit = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  vec2 side = 2.0 * unit - 1.0;
  vec2 world = place.xy + place.zw * side.x + vec2(-place.w, place.z) * breadth * side.y;
  gl_Position = index < end ? matrix * vec4(world, 0, 1) : vec4(2, 2, 0, 1);
  uv = cell.xy + cell.zw * unit;
  colour = texelFetch(sprites, at + ivec2(2, 0), 0);
}
