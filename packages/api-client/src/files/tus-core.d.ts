/**
 * The library's protocol, without its adapters for browsers and Node. We bring our own, and its
 * browser entry would write to the host's local storage on import.
 */
declare module 'tus-js-client/lib/upload.js' {
  import { Upload, type UploadOptions } from 'tus-js-client';

  export default class BaseUpload extends Upload {
    static defaultOptions: UploadOptions;
  }
}
