export const uploadMessages = {
  uploadFiles: 'Upload Files',
  uploadDestination: (folder: string) => `Files will be added to ${folder}.`,
  dropFiles: 'Drag and drop files here, or click to select',
  selectedFiles: (count: number) => `Selected Files: ${count}`,
  removeAll: 'Remove all',
  uploadQueue: 'Upload Queue',
  kilobytes: (amount: string) => `${amount} KB`,
  percent: (percent: number) => `${percent}%`,
  pending: 'Pending',
  completed: 'Completed',
  failed: 'Failed',
  cancelled: 'Cancelled',
  done: 'Done',
  uploading: (finished: number, total: number) => `Uploading ${finished + 1} of ${total}`,
  showQueue: 'Show queue',
  uploaded: (file: string) => `${file} uploaded successfully`,
  uploadFailed: (file: string, message: string) =>
    `Failed to upload ${file}: ${message || 'Upload failed'}`,
  uploadedMany: (count: number) => `${count} files uploaded successfully`,
  uploadFailedMany: (failed: number, total: number) =>
    `Failed to upload ${failed} of ${total} files`,
};
