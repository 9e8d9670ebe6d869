import { typesOf } from '../../context/props';
import { useBrowser } from '../../context/store-context';
import { useLimitsText } from '../../uploads/use-limits-text';

export default function DropLimits() {
  const limits = useLimitsText(typesOf(useBrowser(({ options }) => options.accept)));
  return limits && <p className="stw-small">{limits}</p>;
}
