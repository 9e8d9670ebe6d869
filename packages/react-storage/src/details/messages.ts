export const detailsMessages = {
  details: 'Details',
};
