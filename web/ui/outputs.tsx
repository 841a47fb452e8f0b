// These controls give something to take away: text to copy, a link, a QR code, pictures, a preview.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Page } from "../boot/page.ts";
import { absolute, copy, post, savePicture, share } from "../host/outside.ts";
import type { Control, PictureFormat } from "../protocol.ts";
import { type ControlOf, useSurroundings } from "./context.ts";
import { Icon } from "./icons.tsx";
import type * as Cards from "./result-card.ts";

export function Output({ widget, name, label, value, about }: Control): JSX.Element {
  const { t, notify } = useSurroundings();
  const isLink = widget.type === "link";
  const words = isLink ? t(about ?? "") : "";
  const text = isLink ? post(words, absolute(value)) : t(about ?? value);
  const canShare = isLink && "share" in navigator;
  const onFocus = (event: { currentTarget: { select(): void } }): void => event.currentTarget.select();
  const field = { name, value: text, readOnly: true, onFocus };
  return (
    <div class="row entry">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is one of two kinds */}
      <label class="field">
        <span class="label">{t(label)}</span>
        {about || /\s/.test(text) ? <textarea rows={words ? 3 : 4} {...field} /> : <input {...field} />}
      </label>
      <button
        type="button"
        class={words ? "" : "primary"}
        data-button={words ? "copy-post" : "copy"}
        onClick={() => (canShare ? share(absolute(value), notify, words) : copy(text, notify))}
      >
        <Icon name={canShare ? "share" : "copy"} />
        {t([canShare ? "shell.share" : "share.copy"])}
      </button>
    </div>
  );
}

const cards = (): Promise<typeof Cards> => import("./result-card.ts");

export function Pictures({
  widget: {
    value: { fileName, course, from },
  },
  label,
  value,
}: ControlOf<"pictures">): JSX.Element {
  const { t, notify, page } = useSurroundings();
  const headline = t(label);
  const [src, setSrc] = useState("");
  async function draw(): Promise<Blob> {
    const figure = page.picture({ link: value, format: "png" });
    const [{ drawResult }] = await Promise.all([cards(), figure]);
    return drawResult({ figure: await figure, headline, course: absolute(course) }, t);
  }
  useEffect(() => {
    // Saving says why a picture cannot be made.
    const shown = draw()
      .then(async (png) => (await cards()).sourceOf(png))
      .catch(() => "");
    void shown.then(setSrc);
    return () => void shown.then(URL.revokeObjectURL);
  }, [value, headline]);
  const save = (
    format: PictureFormat,
    key: string,
    icon: "figure" | "play",
    source: Pick<Page, "picture">,
  ): JSX.Element => {
    const link = `${value}&${new URLSearchParams({ caption: headline })}`;
    const order = { link, format, from, name: `${fileName}.${format}` };
    return (
      <button type="button" data-button={`save-${format}`} onClick={() => savePicture(source, order, notify)}>
        <Icon name={icon} />
        {t([key])}
      </button>
    );
  };
  return (
    <>
      <div class="result">
        {src && <img src={src} alt={headline} />}
        {src && <small>{t(["share.hold"])}</small>}
      </div>
      <div class="row">
        {save("png", "share.picture", "figure", { picture: draw })}
        {save("gif", "share.clip", "play", page)}
      </div>
    </>
  );
}

export function Template({ label, value }: Control): JSX.Element {
  return (
    <a class="template" href={value} download>
      <img src={value} alt="" />
      {useSurroundings().t(label)}
    </a>
  );
}

export function QrCode({ label, value }: Control): JSX.Element {
  const { t } = useSurroundings();
  const [code, setCode] = useState({ size: 0, path: "" });
  useEffect(() => {
    // The link is always shown beside the code, so a code that cannot be made is left out.
    import("./qr.ts")
      .then(({ qrPath }) => setCode(qrPath(absolute(value))))
      .catch(() => setCode({ size: 0, path: "" }));
  }, [value]);
  return (
    <svg
      class={code.size ? "qr" : "qr empty"}
      role="img"
      aria-label={t(label)}
      viewBox={`0 0 ${code.size} ${code.size}`}
    >
      <path d={code.path} />
    </svg>
  );
}

/** Shows the real page at its real size, scaled down to fit. On a narrow screen it leaves room for the code below. */
export function Preview({ widget, label, value }: ControlOf<"preview">): JSX.Element {
  const { t } = useSurroundings();
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => requestAnimationFrame(() => setRoom(box.current?.clientWidth ?? 0)));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const [width, height] = [Number(widget.value.width), Number(widget.value.height)];
  const scale = Math.min(1, room / width, Math.min(420, innerHeight * (innerWidth < 760 ? 0.36 : 0.7)) / height);
  const place = { transform: `translateX(${(room - width * scale) / 2}px) scale(${scale})` };
  return (
    <div ref={box} class="preview" style={{ height: `${height * scale}px` }}>
      {/* A new element each time, since a new `src` would add to the history. */}
      <iframe key={value} title={t(label)} src={absolute(value)} width={width} height={height} style={place} />
    </div>
  );
}
