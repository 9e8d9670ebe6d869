/** A file, or a folder that was dropped or pasted and has yet to be read. */
export type Source = File | FileSystemDirectoryEntry;
