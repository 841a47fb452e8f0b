#version 100
precision highp float;
// A shape has place = (from the centre, unused) and form = (half size, corner radius or -1, outline). A sprite has
// place = (texel, atlas height) and form = (pixels a texel, -2 or for a silhouette -3, atlas width).
varying vec3 place;
varying vec4 colour;
varying vec4 form;
uniform sampler2D Texture;
void main() {
  if (form.z < -1.5) {
    // Texels are flat, and blend over one pixel at each seam, so they are crisp at any scale.
    vec2 seam = floor(place.xy + 0.5);
    vec2 texel = seam + clamp((place.xy - seam) * max(form.xy, 1.0), -0.5, 0.5);
    vec4 sampled = texture2D(Texture, texel / vec2(form.w, place.z));
    gl_FragColor = colour * (form.z < -2.5 ? sampled.aaaa : sampled);
    return;
  }
  if (form.z == 0.0 && form.w == 0.0) {
    // Plain rectangles cover most pixels, so they take a short way.
    vec2 cover = clamp(form.xy - abs(place.xy) + 0.5, 0.0, 1.0);
    gl_FragColor = colour * cover.x * cover.y;
    return;
  }
  float outside;
  if (form.z < -0.5) {
    vec2 unit = (abs(place.xy) + 0.001) / form.xy;
    outside = (length(unit) - 1.0) * length(unit) / length(unit / form.xy);
  } else {
    float radius = min(form.z, min(form.x, form.y));
    vec2 corner = abs(place.xy) - form.xy + radius;
    outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
  }
  if (form.w > 0.0) outside = max(outside, -outside - form.w);
  gl_FragColor = colour * clamp(0.5 - outside, 0.0, 1.0);
}
