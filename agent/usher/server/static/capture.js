// Runs on the audio thread, and hands over the microphone as 16-bit samples, 64 ms at a time.

registerProcessor("capture", class extends AudioWorkletProcessor {
  samples = new Int16Array(1024);
  filled = 0;

  process([[channel = []]]) {
    for (const sample of channel) {
      this.samples[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled === this.samples.length) {
        this.port.postMessage(this.samples);
        this.filled = 0;
      }
    }
    return true;
  }
});
