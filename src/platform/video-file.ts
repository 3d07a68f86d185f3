// Encodes frames and sound into a file, with WebCodecs through mediabunny.
import {
  AudioBufferSource,
  type AudioCodec,
  BufferTarget,
  CanvasSource,
  canEncodeAudio,
  canEncodeVideo,
  MovOutputFormat,
  Mp4OutputFormat,
  Output,
  type OutputFormat,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import { VIDEO } from '../data/clips.ts';

export interface Encoding {
  readonly Format: new () => OutputFormat;
  readonly video: VideoCodec;
  readonly audio: AudioCodec;
}

/** From the most widely played down. The last is for a browser that encodes pictures but no sound. */
const ENCODINGS: readonly Encoding[] = [
  { Format: Mp4OutputFormat, video: 'avc', audio: 'aac' },
  { Format: WebMOutputFormat, video: 'vp9', audio: 'opus' },
  { Format: WebMOutputFormat, video: 'vp8', audio: 'opus' },
  { Format: Mp4OutputFormat, video: 'avc', audio: 'opus' },
  { Format: MovOutputFormat, video: 'avc', audio: 'pcm-s16' },
];

const { width, height, frameRate } = VIDEO;
const { sampleRate, numberOfChannels } = VIDEO.audio;
const VIDEO_QUALITY = new Quality({ bitrate: VIDEO.bitrate });
const AUDIO_QUALITY = new Quality({ bitrate: VIDEO.audio.bitrate });

/** It throws, with a cause that a player can read, if there is none. */
export async function chooseEncoding(): Promise<Encoding> {
  if (typeof VideoEncoder === 'undefined')
    throw new Error(isSecureContext ? 'this browser cannot make videos (it has no WebCodecs)' : 'videos need https');
  for (const encoding of ENCODINGS) {
    const canEncode =
      (await canEncodeAudio(encoding.audio, { sampleRate, numberOfChannels, quality: AUDIO_QUALITY })) &&
      (await canEncodeVideo(encoding.video, { width, height, frameRate, quality: VIDEO_QUALITY }));
    if (canEncode) return encoding;
  }
  throw new Error('this browser has no encoder for H.264, VP9 or VP8');
}

export interface VideoWriter {
  /** Takes what the canvas shows now, and resolves when the encoder has room for more. */
  addFrame(): Promise<void>;
  finish(sound: AudioBuffer, name: string): Promise<File>;
  /** Frees the encoders, if it was not finished. */
  close(): Promise<void>;
}

export async function openVideo(canvas: HTMLCanvasElement, encoding: Encoding): Promise<VideoWriter> {
  const format = new encoding.Format();
  const output = new Output({ format, target: new BufferTarget() });
  const frames = new CanvasSource(canvas, { codec: encoding.video, quality: VIDEO_QUALITY });
  const samples = new AudioBufferSource({ codec: encoding.audio, quality: AUDIO_QUALITY });
  output.addVideoTrack(frames, { frameRate });
  output.addAudioTrack(samples);
  await output.start();
  let added = 0;
  return {
    addFrame: () => frames.add(added++ / frameRate, 1 / frameRate),
    async finish(sound: AudioBuffer, name: string): Promise<File> {
      await samples.add(sound);
      await output.finalize();
      return new File([output.target.buffer as ArrayBuffer], name + format.fileExtension, { type: format.mimeType });
    },
    async close(): Promise<void> {
      if (output.state !== 'finalized') await output.cancel();
    },
  };
}
