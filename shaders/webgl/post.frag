#version 300 es
// The GLSL twin of shaders/draw/post.wgsl, which explains each step. STEP is defined as one of their names.
precision highp float;

uniform mediump sampler2D source;
uniform mediump sampler2D scene;
uniform float strength;
uniform vec3 sunlight;

in vec2 uv;
out vec4 painted;

vec3 blurred() {
  vec2 texel = 1.0 / vec2(textureSize(source, 0));
  vec2 flipped = vec2(texel.x, -texel.y);
  vec4 sum = texture(source, uv + texel) + texture(source, uv - texel)
    + texture(source, uv + flipped) + texture(source, uv - flipped);
  return sum.rgb / 4.0;
}

vec4 brighten() {
  vec3 colour = blurred();
  return vec4(colour * min(2.0 * max(colour.r, max(colour.g, colour.b)), 1.0), 1);
}

vec4 shrink() {
  return vec4(blurred(), 1);
}

vec4 widen() {
  return vec4(blurred(), 1) * 0.62;
}

vec4 compose() {
  vec3 drawn = texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb;
  vec3 bloom = texture(source, uv).rgb * strength * 0.85;
  vec2 fromSun = (uv - vec2(0.42, 1.25)) * vec2(0.75, 0.8);
  vec3 water = vec3(0.004, 0.008, 0.024) + sunlight * exp(-3.2 * dot(fromSun, fromSun));
  float dither = (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
  return vec4(1.0 - (1.0 - drawn) * (1.0 - bloom) * (1.0 - water) + dither, 1);
}

void main() {
  painted = STEP();
}
