// The microphone and the loudspeaker, both as 16 kHz mono 16-bit samples.

const RATE = 16000;
let context, capture, stream;
let playing = [];
let playsUntil = 0;

// Browsers allow sound only after a tap, so nothing is made before the first one.
export async function openMicrophone(onSamples) {
  context ??= new AudioContext({ sampleRate: RATE });
  capture ??= context.audioWorklet.addModule("static/capture.js").then(
    () => new AudioWorkletNode(context, "capture", { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" }),
  );
  const node = await capture;
  node.port.onmessage = ({ data }) => onSamples(data);
  context.resume();
  if (stream) return;
  const media = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true, noiseSuppression: false } });
  closeMicrophone();
  stream = { media, source: context.createMediaStreamSource(media) };
  stream.source.connect(node);
}

export function closeMicrophone() {
  stream?.source.disconnect();
  stream?.media.getTracks().forEach((track) => track.stop());
  stream = undefined;
}

export function play(bytes) {
  const samples = Float32Array.from(new Int16Array(bytes), (sample) => sample / 32768);
  const buffer = context.createBuffer(1, samples.length, RATE);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  playsUntil = Math.max(playsUntil, context.currentTime);
  source.start(playsUntil);
  playsUntil += buffer.duration;
  playing.push(source);
}

export function hush() {
  playing.forEach((source) => source.stop());
  playing = [];
  playsUntil = 0;
}
