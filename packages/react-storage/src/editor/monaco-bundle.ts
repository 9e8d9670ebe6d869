// The part of Monaco that the editor uses. The package ships it prebuilt: see monaco-build.ts.
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/cpp/register';
import 'monaco-editor/languages/definitions/csharp/register';
import 'monaco-editor/languages/definitions/css/register';
import 'monaco-editor/languages/definitions/go/register';
import 'monaco-editor/languages/definitions/html/register';
import 'monaco-editor/languages/definitions/java/register';
import 'monaco-editor/languages/definitions/javascript/register';
import 'monaco-editor/languages/definitions/kotlin/register';
import 'monaco-editor/languages/definitions/markdown/register';
import 'monaco-editor/languages/definitions/php/register';
import 'monaco-editor/languages/definitions/python/register';
import 'monaco-editor/languages/definitions/ruby/register';
import 'monaco-editor/languages/definitions/rust/register';
import 'monaco-editor/languages/definitions/scala/register';
import 'monaco-editor/languages/definitions/shell/register';
import 'monaco-editor/languages/definitions/sql/register';
import 'monaco-editor/languages/definitions/swift/register';
import 'monaco-editor/languages/definitions/xml/register';
import 'monaco-editor/languages/definitions/yaml/register';
import 'monaco-editor/languages/features/json/register';
import { Editor, loader } from '@monaco-editor/react';
import * as api from 'monaco-editor/editor';

// The loader is one for a whole page. The prebuilt bundle has a copy of its own, so this is ours alone.
loader.config({ monaco: api });

export { Editor };

declare global {
  var MonacoEnvironment: api.Environment | undefined;
}

globalThis.MonacoEnvironment = {
  async getWorker(_id, label) {
    const { default: Worker } = await (label === 'json'
      ? import('monaco-editor/languages/features/json/json.worker?worker')
      : import('monaco-editor/editor/editor.worker?worker'));
    return new Worker();
  },
};
