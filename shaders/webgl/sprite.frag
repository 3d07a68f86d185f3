#version 300 es
precision highp float;

uniform mediump sampler2D atlas;

in vec2 uv;
in vec4 colour;
out vec4 painted;

void main() {
  painted = texture(atlas, uv) * colour;
}
