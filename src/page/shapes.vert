#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Model;
uniform mat4 Projection;
varying vec3 place;
varying vec4 colour;
varying vec4 form;
void main() {
  gl_Position = Projection * Model * vec4(position.xy, 0.0, 1.0);
  place = vec3(texcoord, position.z);
  colour = vec4(color0.rgb / 255.0, 1.0) * color0.a / 255.0;
  form = normal;
}
