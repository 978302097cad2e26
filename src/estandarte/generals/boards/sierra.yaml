# Supply goes round the mountains both ways, so it takes two generals to besiege an abbey.
name: La Sierra
bases: {red: Castrorrojo, blue: Montazul}
buildings: [La Atalaya, El Torreón, San Millán, San Frutos]
supply:
  - [Castrorrojo, La Calzada]
  - [La Calzada, El Cruce]
  - [El Cruce, La Hoz]
  - [La Hoz, San Millán]
  - [San Millán, El Batán]
  - [Castrorrojo, El Hayedo]
  - [El Hayedo, La Ferrería]
  - [El Cruce, La Atalaya]
  - [Montazul, El Portillo]
  - [El Portillo, La Horquilla]
  - [La Horquilla, El Tajo]
  - [El Tajo, San Frutos]
  - [San Frutos, La Ferrería]
  - [Montazul, El Robledo]
  - [El Robledo, El Batán]
  - [La Horquilla, El Torreón]
roads:
  - [La Calzada, La Majada]
  - [El Hayedo, La Majada]
  - [La Majada, La Cuesta]
  - [La Cuesta, El Puerto]
  - [El Puerto, La Hoz]
  - [La Calzada, La Atalaya]
  - [La Cantera, San Millán]
  - [La Cantera, La Hoz]
  - [La Cuesta, La Ferrería]
  - [El Cruce, La Cantera]
  - [El Portillo, El Aprisco]
  - [El Robledo, El Aprisco]
  - [El Aprisco, El Repecho]
  - [El Repecho, El Puerto]
  - [El Puerto, El Tajo]
  - [El Portillo, El Torreón]
  - [La Mina, San Frutos]
  - [La Mina, El Tajo]
  - [El Repecho, El Batán]
  - [La Horquilla, La Mina]
places:
  El Portillo: {x: 330, y: 60}
  Montazul: {x: 500, y: 75}
  El Torreón: {x: 150, y: 78, look: tower}
  La Horquilla: {x: 220, y: 180}
  El Aprisco: {x: 380, y: 180}
  El Robledo: {x: 530, y: 200}
  La Mina: {x: 70, y: 215}
  El Tajo: {x: 200, y: 295}
  El Repecho: {x: 360, y: 305}
  El Batán: {x: 515, y: 325}
  San Frutos: {x: 80, y: 385, look: abbey}
  El Puerto: {x: 300, y: 420}
  San Millán: {x: 520, y: 455, look: abbey}
  La Ferrería: {x: 85, y: 515}
  La Cuesta: {x: 240, y: 535}
  La Hoz: {x: 400, y: 545}
  La Cantera: {x: 530, y: 625}
  El Hayedo: {x: 70, y: 640}
  La Majada: {x: 220, y: 660}
  El Cruce: {x: 380, y: 660}
  La Atalaya: {x: 450, y: 762, look: tower}
  Castrorrojo: {x: 100, y: 765}
  La Calzada: {x: 270, y: 780}
scenery: mountains
