/** The form that saves a profile or settings: JSON as `data`, and perhaps a picture. */
export function dataForm(data: object, pictureField: string, picture?: Blob): FormData {
  const form = new FormData();
  form.set('data', JSON.stringify(data));
  if (picture) form.set(pictureField, picture);
  return form;
}
