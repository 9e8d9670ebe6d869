export const editorMessages = {
  editFile: (title: string) => `Edit file ${title}`,
};
