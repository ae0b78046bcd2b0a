import { tellPage } from './sandbox-api.ts';

for (const button of document.querySelectorAll('button')) {
  button.addEventListener('click', () =>
    tellPage({ kind: 'challenge', passed: button.value === 'pass' }),
  );
}

document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') tellPage({ kind: 'challenge', passed: false });
});
